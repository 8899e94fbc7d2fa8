<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v3#" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.loc.gov/standards/alto/ns-v3# http://www.loc.gov/alto/v3/alto-3-0.xsd">
	<Description>
		<MeasurementUnit>pixel</MeasurementUnit>
		<sourceImageInformation>
			<fileName>stdin</fileName>
		</sourceImageInformation>
		<OCRProcessing ID="OCR_0">
			<ocrProcessingStep>
				<processingSoftware>
					<softwareName>tesseract 5.3.0</softwareName>
				</processingSoftware>
			</ocrProcessingStep>
		</OCRProcessing>
	</Description>
	<Layout>
		<Page WIDTH="1610" HEIGHT="1256" PHYSICAL_IMG_NR="0" ID="page_0">
			<PrintSpace HPOS="0" VPOS="0" WIDTH="1610" HEIGHT="1256">
				<ComposedBlock ID="cblock_0" HPOS="52" VPOS="59" WIDTH="703" HEIGHT="1146">
					<TextBlock ID="block_0" HPOS="52" VPOS="59" WIDTH="703" HEIGHT="1146">
						<TextLine ID="line_0" HPOS="56" VPOS="59" WIDTH="686" HEIGHT="30">
							<String ID="string_0" HPOS="56" VPOS="61" WIDTH="51" HEIGHT="25" WC="0.93" CONTENT="This"/><SP WIDTH="10" VPOS="61" HPOS="107"/>
							<String ID="string_1" HPOS="117" VPOS="62" WIDTH="117" HEIGHT="23" WC="0.4" CONTENT="decruon"/><SP WIDTH="10" VPOS="62" HPOS="234"/>
							<String ID="string_2" HPOS="244" VPOS="61" WIDTH="102" HEIGHT="28" WC="0.91" CONTENT="happily"/><SP WIDTH="8" VPOS="61" HPOS="346"/>
							<String ID="string_3" HPOS="354" VPOS="60" WIDTH="123" HEIGHT="27" WC="0.91" CONTENT="dispases"/><SP WIDTH="9" VPOS="60" HPOS="477"/>
							<String ID="string_4" HPOS="486" VPOS="59" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="59" HPOS="513"/>
							<String ID="string_5" HPOS="522" VPOS="64" WIDTH="16" HEIGHT="19" WC="0.87" CONTENT="a"/><SP WIDTH="8" VPOS="64" HPOS="538"/>
							<String ID="string_6" HPOS="546" VPOS="59" WIDTH="63" HEIGHT="29" WC="0.84" CONTENT="tong"/><SP WIDTH="12" VPOS="59" HPOS="609"/>
							<String ID="string_7" HPOS="621" VPOS="59" WIDTH="121" HEIGHT="28" WC="0.95" CONTENT="standing"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="52" VPOS="96" WIDTH="697" HEIGHT="29">
							<String ID="string_8" HPOS="52" VPOS="100" WIDTH="145" HEIGHT="25" WC="0.0" CONTENT="difference"/><SP WIDTH="9" VPOS="100" HPOS="197"/>
							<String ID="string_9" HPOS="206" VPOS="100" WIDTH="124" HEIGHT="25" WC="0.95" CONTENT="between"/><SP WIDTH="9" VPOS="100" HPOS="330"/>
							<String ID="string_10" HPOS="339" VPOS="100" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="100" HPOS="382"/>
							<String ID="string_11" HPOS="392" VPOS="103" WIDTH="52" HEIGHT="20" WC="0.90" CONTENT="two"/><SP WIDTH="8" VPOS="103" HPOS="444"/>
							<String ID="string_12" HPOS="452" VPOS="100" WIDTH="194" HEIGHT="24" WC="0.71" CONTENT="Governments"/><SP WIDTH="11" VPOS="100" HPOS="646"/>
							<String ID="string_13" HPOS="657" VPOS="96" WIDTH="58" HEIGHT="27" WC="0.64" CONTENT="and,"/><SP WIDTH="12" VPOS="96" HPOS="715"/>
							<String ID="string_14" HPOS="727" VPOS="103" WIDTH="22" HEIGHT="18" WC="0.64" CONTENT="in"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="52" VPOS="138" WIDTH="632" HEIGHT="30">
							<String ID="string_15" HPOS="52" VPOS="143" WIDTH="159" HEIGHT="22" WC="0.82" CONTENT="connection"/><SP WIDTH="8" VPOS="143" HPOS="211"/>
							<String ID="string_16" HPOS="219" VPOS="140" WIDTH="59" HEIGHT="24" WC="0.96" CONTENT="with"/><SP WIDTH="9" VPOS="140" HPOS="278"/>
							<String ID="string_17" HPOS="287" VPOS="139" WIDTH="107" HEIGHT="25" WC="0.73" CONTENT="another"/><SP WIDTH="11" VPOS="139" HPOS="394"/>
							<String ID="string_18" HPOS="405" VPOS="139" WIDTH="93" HEIGHT="26" WC="0.87" CONTENT="award,"/><SP WIDTH="11" VPOS="139" HPOS="498"/>
							<String ID="string_19" HPOS="509" VPOS="138" WIDTH="80" HEIGHT="25" WC="0.95" CONTENT="made"/><SP WIDTH="9" VPOS="138" HPOS="589"/>
							<String ID="string_20" HPOS="598" VPOS="139" WIDTH="33" HEIGHT="29" WC="0.94" CONTENT="by"/><SP WIDTH="10" VPOS="139" HPOS="631"/>
							<String ID="string_21" HPOS="641" VPOS="141" WIDTH="43" HEIGHT="21" WC="0.95" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="52" VPOS="177" WIDTH="693" HEIGHT="33">
							<String ID="string_22" HPOS="52" VPOS="182" WIDTH="111" HEIGHT="23" WC="0.96" CONTENT="German"/><SP WIDTH="10" VPOS="182" HPOS="163"/>
							<String ID="string_23" HPOS="173" VPOS="181" WIDTH="118" HEIGHT="29" WC="0.67" CONTENT="Emperor"/><SP WIDTH="11" VPOS="181" HPOS="291"/>
							<String ID="string_24" HPOS="302" VPOS="179" WIDTH="82" HEIGHT="25" WC="0.82" CONTENT="under"/><SP WIDTH="10" VPOS="179" HPOS="384"/>
							<String ID="string_25" HPOS="394" VPOS="185" WIDTH="15" HEIGHT="18" WC="0.84" CONTENT="a"/><SP WIDTH="9" VPOS="185" HPOS="409"/>
							<String ID="string_26" HPOS="418" VPOS="179" WIDTH="137" HEIGHT="24" WC="0.76" CONTENT="reference"/><SP WIDTH="9" VPOS="179" HPOS="555"/>
							<String ID="string_27" HPOS="564" VPOS="182" WIDTH="27" HEIGHT="20" WC="0.95" CONTENT="to"/><SP WIDTH="9" VPOS="182" HPOS="591"/>
							<String ID="string_28" HPOS="600" VPOS="179" WIDTH="50" HEIGHT="22" WC="0.95" CONTENT="him"/><SP WIDTH="9" VPOS="179" HPOS="650"/>
							<String ID="string_29" HPOS="659" VPOS="177" WIDTH="33" HEIGHT="29" WC="0.96" CONTENT="by"/><SP WIDTH="10" VPOS="177" HPOS="692"/>
							<String ID="string_30" HPOS="702" VPOS="178" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="53" VPOS="219" WIDTH="612" HEIGHT="30">
							<String ID="string_31" HPOS="53" VPOS="226" WIDTH="73" HEIGHT="19" WC="0.94" CONTENT="same"/><SP WIDTH="10" VPOS="226" HPOS="126"/>
							<String ID="string_32" HPOS="136" VPOS="224" WIDTH="81" HEIGHT="25" WC="0.72" CONTENT="treaty"/><SP WIDTH="14" VPOS="224" HPOS="217"/>
							<String ID="string_33" HPOS="231" VPOS="221" WIDTH="90" HEIGHT="23" WC="0.86" CONTENT="teaves"/><SP WIDTH="8" VPOS="221" HPOS="321"/>
							<String ID="string_34" HPOS="329" VPOS="220" WIDTH="76" HEIGHT="24" WC="0.91" CONTENT="these"/><SP WIDTH="9" VPOS="220" HPOS="405"/>
							<String ID="string_35" HPOS="414" VPOS="222" WIDTH="53" HEIGHT="21" WC="0.95" CONTENT="two"/><SP WIDTH="8" VPOS="222" HPOS="467"/>
							<String ID="string_36" HPOS="475" VPOS="219" WIDTH="190" HEIGHT="24" WC="0.95" CONTENT="Governments"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="52" VPOS="258" WIDTH="628" HEIGHT="30">
							<String ID="string_37" HPOS="52" VPOS="262" WIDTH="105" HEIGHT="23" WC="0.67" CONTENT="without"/><SP WIDTH="9" VPOS="262" HPOS="157"/>
							<String ID="string_38" HPOS="166" VPOS="267" WIDTH="16" HEIGHT="17" WC="0.94" CONTENT="a"/><SP WIDTH="9" VPOS="267" HPOS="182"/>
							<String ID="string_39" HPOS="191" VPOS="261" WIDTH="112" HEIGHT="24" WC="0.95" CONTENT="shadow"/><SP WIDTH="8" VPOS="261" HPOS="303"/>
							<String ID="string_40" HPOS="311" VPOS="265" WIDTH="72" HEIGHT="23" WC="0.96" CONTENT="upon"/><SP WIDTH="9" VPOS="265" HPOS="383"/>
							<String ID="string_41" HPOS="392" VPOS="260" WIDTH="44" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="260" HPOS="436"/>
							<String ID="string_42" HPOS="445" VPOS="259" WIDTH="106" HEIGHT="29" WC="0.61" CONTENT="friendly"/><SP WIDTH="9" VPOS="259" HPOS="551"/>
							<String ID="string_43" HPOS="560" VPOS="258" WIDTH="120" HEIGHT="25" WC="0.33" CONTENT="relations"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="53" VPOS="298" WIDTH="658" HEIGHT="29">
							<String ID="string_44" HPOS="53" VPOS="301" WIDTH="83" HEIGHT="24" WC="0.83" CONTENT="which"/><SP WIDTH="9" VPOS="301" HPOS="136"/>
							<String ID="string_45" HPOS="145" VPOS="304" WIDTH="43" HEIGHT="20" WC="0.62" CONTENT="is"/><SP WIDTH="9" VPOS="304" HPOS="188"/>
							<String ID="string_46" HPOS="197" VPOS="306" WIDTH="41" HEIGHT="21" WC="0.94" CONTENT="my"/><SP WIDTH="8" VPOS="306" HPOS="238"/>
							<String ID="string_47" HPOS="246" VPOS="305" WIDTH="101" HEIGHT="19" WC="0.40" CONTENT="sincere"/><SP WIDTH="10" VPOS="305" HPOS="347"/>
							<String ID="string_48" HPOS="357" VPOS="300" WIDTH="72" HEIGHT="27" WC="0.81" CONTENT="hone"/><SP WIDTH="9" VPOS="300" HPOS="429"/>
							<String ID="string_49" HPOS="438" VPOS="304" WIDTH="59" HEIGHT="23" WC="0.95" CONTENT="may"/><SP WIDTH="8" VPOS="304" HPOS="497"/>
							<String ID="string_50" HPOS="505" VPOS="298" WIDTH="99" HEIGHT="24" WC="0.94" CONTENT="forever"/><SP WIDTH="11" VPOS="298" HPOS="604"/>
							<String ID="string_51" HPOS="615" VPOS="303" WIDTH="96" HEIGHT="19" WC="0.93" CONTENT="remain"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="53" VPOS="337" WIDTH="698" HEIGHT="33">
							<String ID="string_52" HPOS="53" VPOS="342" WIDTH="104" HEIGHT="28" WC="0.88" CONTENT="equally"/><SP WIDTH="9" VPOS="342" HPOS="157"/>
							<String ID="string_53" HPOS="166" VPOS="340" WIDTH="152" HEIGHT="25" WC="0.89" CONTENT="unclouded"/><SP WIDTH="20" VPOS="340" HPOS="318"/>
							<String ID="string_54" HPOS="338" VPOS="340" WIDTH="50" HEIGHT="23" WC="0.92" CONTENT="The"/><SP WIDTH="10" VPOS="340" HPOS="388"/>
							<String ID="string_55" HPOS="398" VPOS="342" WIDTH="85" HEIGHT="26" WC="0.80" CONTENT="repon"/><SP WIDTH="9" VPOS="342" HPOS="483"/>
							<String ID="string_56" HPOS="492" VPOS="338" WIDTH="26" HEIGHT="25" WC="0.76" CONTENT="af"/><SP WIDTH="10" VPOS="338" HPOS="518"/>
							<String ID="string_57" HPOS="528" VPOS="339" WIDTH="44" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="339" HPOS="572"/>
							<String ID="string_58" HPOS="581" VPOS="341" WIDTH="80" HEIGHT="27" WC="0.95" CONTENT="agent"/><SP WIDTH="10" VPOS="341" HPOS="661"/>
							<String ID="string_59" HPOS="671" VPOS="337" WIDTH="26" HEIGHT="25" WC="0.95" CONTENT="of"/><SP WIDTH="11" VPOS="337" HPOS="697"/>
							<String ID="string_60" HPOS="708" VPOS="337" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="55" VPOS="379" WIDTH="645" HEIGHT="30">
							<String ID="string_61" HPOS="55" VPOS="380" WIDTH="91" HEIGHT="25" WC="0.95" CONTENT="United"/><SP WIDTH="12" VPOS="380" HPOS="146"/>
							<String ID="string_62" HPOS="158" VPOS="382" WIDTH="83" HEIGHT="23" WC="0.87" CONTENT="States"/><SP WIDTH="9" VPOS="382" HPOS="241"/>
							<String ID="string_63" HPOS="250" VPOS="380" WIDTH="145" HEIGHT="29" WC="0.20" CONTENT="appamnted"/><SP WIDTH="10" VPOS="380" HPOS="395"/>
							<String ID="string_64" HPOS="405" VPOS="382" WIDTH="27" HEIGHT="21" WC="0.41" CONTENT="to"/><SP WIDTH="8" VPOS="382" HPOS="432"/>
							<String ID="string_65" HPOS="440" VPOS="379" WIDTH="90" HEIGHT="24" WC="0.27" CONTENT="attend"/><SP WIDTH="11" VPOS="379" HPOS="530"/>
							<String ID="string_66" HPOS="541" VPOS="379" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="379" HPOS="584"/>
							<String ID="string_67" HPOS="593" VPOS="379" WIDTH="107" HEIGHT="23" WC="0.95" CONTENT="Geneva"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="54" VPOS="418" WIDTH="642" HEIGHT="31">
							<String ID="string_68" HPOS="54" VPOS="422" WIDTH="109" HEIGHT="25" WC="0.20" CONTENT="tribunal"/><SP WIDTH="12" VPOS="422" HPOS="163"/>
							<String ID="string_69" HPOS="175" VPOS="420" WIDTH="194" HEIGHT="29" WC="0.96" CONTENT="accompanied"/><SP WIDTH="9" VPOS="420" HPOS="369"/>
							<String ID="string_70" HPOS="378" VPOS="420" WIDTH="34" HEIGHT="28" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="420" HPOS="412"/>
							<String ID="string_71" HPOS="421" VPOS="420" WIDTH="44" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="420" HPOS="465"/>
							<String ID="string_72" HPOS="474" VPOS="420" WIDTH="134" HEIGHT="27" WC="0.86" CONTENT="protocols"/><SP WIDTH="8" VPOS="420" HPOS="608"/>
							<String ID="string_73" HPOS="616" VPOS="418" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="418" HPOS="643"/>
							<String ID="string_74" HPOS="653" VPOS="418" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="54" VPOS="456" WIDTH="675" HEIGHT="34">
							<String ID="string_75" HPOS="54" VPOS="461" WIDTH="179" HEIGHT="29" WC="0.95" CONTENT="proceedings"/><SP WIDTH="8" VPOS="461" HPOS="233"/>
							<String ID="string_76" HPOS="241" VPOS="459" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="459" HPOS="268"/>
							<String ID="string_77" HPOS="279" VPOS="460" WIDTH="42" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="460" HPOS="321"/>
							<String ID="string_78" HPOS="331" VPOS="460" WIDTH="148" HEIGHT="24" WC="0.73" CONTENT="arbitrators,"/><SP WIDTH="13" VPOS="460" HPOS="479"/>
							<String ID="string_79" HPOS="492" VPOS="459" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="459" HPOS="535"/>
							<String ID="string_80" HPOS="544" VPOS="461" WIDTH="151" HEIGHT="27" WC="0.82" CONTENT="argurnents"/><SP WIDTH="8" VPOS="461" HPOS="695"/>
							<String ID="string_81" HPOS="703" VPOS="456" WIDTH="26" HEIGHT="25" WC="0.96" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="55" VPOS="497" WIDTH="661" HEIGHT="28">
							<String ID="string_82" HPOS="55" VPOS="501" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="501" HPOS="98"/>
							<String ID="string_83" HPOS="107" VPOS="501" WIDTH="109" HEIGHT="24" WC="0.93" CONTENT="counsel"/><SP WIDTH="10" VPOS="501" HPOS="216"/>
							<String ID="string_84" HPOS="226" VPOS="500" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="500" HPOS="252"/>
							<String ID="string_85" HPOS="262" VPOS="499" WIDTH="64" HEIGHT="25" WC="0.96" CONTENT="both"/><SP WIDTH="8" VPOS="499" HPOS="326"/>
							<String ID="string_86" HPOS="334" VPOS="501" WIDTH="194" HEIGHT="23" WC="0.79" CONTENT="Governments"/><SP WIDTH="12" VPOS="501" HPOS="528"/>
							<String ID="string_87" HPOS="540" VPOS="499" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="499" HPOS="583"/>
							<String ID="string_88" HPOS="593" VPOS="499" WIDTH="87" HEIGHT="23" WC="0.96" CONTENT="award"/><SP WIDTH="10" VPOS="499" HPOS="680"/>
							<String ID="string_89" HPOS="690" VPOS="497" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="55" VPOS="539" WIDTH="698" HEIGHT="30">
							<String ID="string_90" HPOS="55" VPOS="542" WIDTH="43" HEIGHT="22" WC="0.92" CONTENT="the"/><SP WIDTH="10" VPOS="542" HPOS="98"/>
							<String ID="string_91" HPOS="108" VPOS="540" WIDTH="109" HEIGHT="28" WC="0.79" CONTENT="tabunal"/><SP WIDTH="12" VPOS="540" HPOS="217"/>
							<String ID="string_92" HPOS="229" VPOS="540" WIDTH="52" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="11" VPOS="540" HPOS="281"/>
							<String ID="string_93" HPOS="292" VPOS="541" WIDTH="42" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="541" HPOS="334"/>
							<String ID="string_94" HPOS="343" VPOS="544" WIDTH="120" HEIGHT="25" WC="0.92" CONTENT="opinions"/><SP WIDTH="9" VPOS="544" HPOS="463"/>
							<String ID="string_95" HPOS="472" VPOS="544" WIDTH="77" HEIGHT="25" WC="0.82" CONTENT="given"/><SP WIDTH="9" VPOS="544" HPOS="549"/>
							<String ID="string_96" HPOS="558" VPOS="539" WIDTH="33" HEIGHT="28" WC="0.95" CONTENT="by"/><SP WIDTH="9" VPOS="539" HPOS="591"/>
							<String ID="string_97" HPOS="600" VPOS="539" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="539" HPOS="644"/>
							<String ID="string_98" HPOS="654" VPOS="539" WIDTH="99" HEIGHT="24" WC="0.96" CONTENT="several"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="54" VPOS="578" WIDTH="689" HEIGHT="28">
							<String ID="string_99" HPOS="54" VPOS="580" WIDTH="149" HEIGHT="26" WC="0.67" CONTENT="arbitrators,"/><SP WIDTH="12" VPOS="580" HPOS="203"/>
							<String ID="string_100" HPOS="215" VPOS="586" WIDTH="18" HEIGHT="18" WC="0.46" CONTENT="6"/><SP WIDTH="10" VPOS="586" HPOS="233"/>
							<String ID="string_101" HPOS="243" VPOS="580" WIDTH="159" HEIGHT="24" WC="0.12" CONTENT="Vansmetted"/><SP WIDTH="9" VPOS="580" HPOS="402"/>
							<String ID="string_102" HPOS="411" VPOS="579" WIDTH="125" HEIGHT="24" WC="0.93" CONTENT="herewith"/><SP WIDTH="15" VPOS="579" HPOS="536"/>
							<String ID="string_103" HPOS="551" VPOS="580" WIDTH="5" HEIGHT="20" WC="0.85" CONTENT="|"/><SP WIDTH="10" VPOS="580" HPOS="556"/>
							<String ID="string_104" HPOS="566" VPOS="580" WIDTH="67" HEIGHT="22" WC="0.85" CONTENT="have"/><SP WIDTH="9" VPOS="580" HPOS="633"/>
							<String ID="string_105" HPOS="642" VPOS="578" WIDTH="101" HEIGHT="24" WC="0.95" CONTENT="caused"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="55" VPOS="618" WIDTH="647" HEIGHT="27">
							<String ID="string_106" HPOS="55" VPOS="625" WIDTH="27" HEIGHT="20" WC="0.75" CONTENT="ta"/><SP WIDTH="9" VPOS="625" HPOS="82"/>
							<String ID="string_107" HPOS="91" VPOS="622" WIDTH="34" HEIGHT="23" WC="0.93" CONTENT="be"/><SP WIDTH="9" VPOS="622" HPOS="125"/>
							<String ID="string_108" HPOS="134" VPOS="620" WIDTH="213" HEIGHT="25" WC="0.86" CONTENT="communicated"/><SP WIDTH="10" VPOS="620" HPOS="347"/>
							<String ID="string_109" HPOS="357" VPOS="623" WIDTH="27" HEIGHT="20" WC="0.89" CONTENT="to"/><SP WIDTH="9" VPOS="623" HPOS="384"/>
							<String ID="string_110" HPOS="393" VPOS="620" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="620" HPOS="436"/>
							<String ID="string_111" HPOS="446" VPOS="619" WIDTH="85" HEIGHT="24" WC="0.95" CONTENT="heads"/><SP WIDTH="8" VPOS="619" HPOS="531"/>
							<String ID="string_112" HPOS="539" VPOS="618" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="618" HPOS="566"/>
							<String ID="string_113" HPOS="576" VPOS="619" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="619" HPOS="619"/>
							<String ID="string_114" HPOS="629" VPOS="618" WIDTH="73" HEIGHT="24" WC="0.49" CONTENT="three"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="55" VPOS="659" WIDTH="617" HEIGHT="31">
							<String ID="string_115" HPOS="55" VPOS="660" WIDTH="107" HEIGHT="30" WC="0.39" CONTENT="thendty"/><SP WIDTH="8" VPOS="660" HPOS="162"/>
							<String ID="string_116" HPOS="170" VPOS="666" WIDTH="104" HEIGHT="23" WC="0.96" CONTENT="powers"/><SP WIDTH="8" VPOS="666" HPOS="274"/>
							<String ID="string_117" HPOS="282" VPOS="660" WIDTH="62" HEIGHT="24" WC="0.95" CONTENT="who"/><SP WIDTH="8" VPOS="660" HPOS="344"/>
							<String ID="string_118" HPOS="352" VPOS="659" WIDTH="132" HEIGHT="28" WC="0.79" CONTENT="complied"/><SP WIDTH="9" VPOS="659" HPOS="484"/>
							<String ID="string_119" HPOS="493" VPOS="659" WIDTH="59" HEIGHT="24" WC="0.96" CONTENT="with"/><SP WIDTH="10" VPOS="659" HPOS="552"/>
							<String ID="string_120" HPOS="562" VPOS="659" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="659" HPOS="605"/>
							<String ID="string_121" HPOS="614" VPOS="661" WIDTH="58" HEIGHT="26" WC="0.75" CONTENT="joint"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="55" VPOS="699" WIDTH="700" HEIGHT="31">
							<String ID="string_122" HPOS="55" VPOS="704" WIDTH="106" HEIGHT="26" WC="0.96" CONTENT="request"/><SP WIDTH="10" VPOS="704" HPOS="161"/>
							<String ID="string_123" HPOS="171" VPOS="700" WIDTH="80" HEIGHT="25" WC="0.96" CONTENT="made"/><SP WIDTH="10" VPOS="700" HPOS="251"/>
							<String ID="string_124" HPOS="261" VPOS="703" WIDTH="27" HEIGHT="21" WC="0.88" CONTENT="to"/><SP WIDTH="8" VPOS="703" HPOS="288"/>
							<String ID="string_125" HPOS="296" VPOS="702" WIDTH="71" HEIGHT="21" WC="0.95" CONTENT="them"/><SP WIDTH="10" VPOS="702" HPOS="367"/>
							<String ID="string_126" HPOS="377" VPOS="699" WIDTH="80" HEIGHT="24" WC="0.73" CONTENT="under"/><SP WIDTH="11" VPOS="699" HPOS="457"/>
							<String ID="string_127" HPOS="468" VPOS="700" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="700" HPOS="512"/>
							<String ID="string_128" HPOS="522" VPOS="702" WIDTH="79" HEIGHT="26" WC="0.83" CONTENT="treaty"/><SP WIDTH="10" VPOS="702" HPOS="601"/>
							<String ID="string_129" HPOS="611" VPOS="699" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="699" HPOS="654"/>
							<String ID="string_130" HPOS="664" VPOS="699" WIDTH="91" HEIGHT="23" WC="0.59" CONTENT="thanks"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="55" VPOS="737" WIDTH="692" HEIGHT="30">
							<String ID="string_131" HPOS="55" VPOS="741" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="741" HPOS="82"/>
							<String ID="string_132" HPOS="91" VPOS="742" WIDTH="48" HEIGHT="22" WC="0.96" CONTENT="this"/><SP WIDTH="8" VPOS="742" HPOS="139"/>
							<String ID="string_133" HPOS="147" VPOS="741" WIDTH="174" HEIGHT="24" WC="0.95" CONTENT="Government"/><SP WIDTH="10" VPOS="741" HPOS="321"/>
							<String ID="string_134" HPOS="331" VPOS="739" WIDTH="36" HEIGHT="24" WC="0.89" CONTENT="for"/><SP WIDTH="12" VPOS="739" HPOS="367"/>
							<String ID="string_135" HPOS="379" VPOS="740" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="740" HPOS="422"/>
							<String ID="string_136" HPOS="431" VPOS="741" WIDTH="180" HEIGHT="26" WC="0.91" CONTENT="appointment"/><SP WIDTH="9" VPOS="741" HPOS="611"/>
							<String ID="string_137" HPOS="620" VPOS="737" WIDTH="26" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="737" HPOS="646"/>
							<String ID="string_138" HPOS="656" VPOS="737" WIDTH="91" HEIGHT="25" WC="0.89" CONTENT="arbitra"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="56" VPOS="779" WIDTH="625" HEIGHT="28">
							<String ID="string_139" HPOS="56" VPOS="785" WIDTH="52" HEIGHT="21" WC="0.89" CONTENT="tors"/><SP WIDTH="9" VPOS="785" HPOS="108"/>
							<String ID="string_140" HPOS="117" VPOS="780" WIDTH="79" HEIGHT="25" WC="0.96" CONTENT="made"/><SP WIDTH="10" VPOS="780" HPOS="196"/>
							<String ID="string_141" HPOS="206" VPOS="780" WIDTH="33" HEIGHT="27" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="780" HPOS="239"/>
							<String ID="string_142" HPOS="248" VPOS="781" WIDTH="71" HEIGHT="23" WC="0.93" CONTENT="them"/><SP WIDTH="9" VPOS="781" HPOS="319"/>
							<String ID="string_143" HPOS="328" VPOS="779" WIDTH="174" HEIGHT="28" WC="0.74" CONTENT="respectively"/><SP WIDTH="12" VPOS="779" HPOS="502"/>
							<String ID="string_144" HPOS="514" VPOS="779" WIDTH="51" HEIGHT="24" WC="0.64" CONTENT="and"/><SP WIDTH="11" VPOS="779" HPOS="565"/>
							<String ID="string_145" HPOS="576" VPOS="780" WIDTH="56" HEIGHT="23" WC="0.93" CONTENT="also"/><SP WIDTH="9" VPOS="780" HPOS="632"/>
							<String ID="string_146" HPOS="641" VPOS="784" WIDTH="40" HEIGHT="23" WC="0.96" CONTENT="my"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="56" VPOS="818" WIDTH="628" HEIGHT="31">
							<String ID="string_147" HPOS="56" VPOS="822" WIDTH="92" HEIGHT="23" WC="0.84" CONTENT="Thanks"/><SP WIDTH="9" VPOS="822" HPOS="148"/>
							<String ID="string_148" HPOS="157" VPOS="824" WIDTH="27" HEIGHT="21" WC="0.95" CONTENT="to"/><SP WIDTH="10" VPOS="824" HPOS="184"/>
							<String ID="string_149" HPOS="194" VPOS="822" WIDTH="43" HEIGHT="22" WC="0.59" CONTENT="the"/><SP WIDTH="8" VPOS="822" HPOS="237"/>
							<String ID="string_150" HPOS="245" VPOS="823" WIDTH="114" HEIGHT="21" WC="0.95" CONTENT="eminent"/><SP WIDTH="10" VPOS="823" HPOS="359"/>
							<String ID="string_151" HPOS="369" VPOS="825" WIDTH="166" HEIGHT="24" WC="0.95" CONTENT="personages"/><SP WIDTH="9" VPOS="825" HPOS="535"/>
							<String ID="string_152" HPOS="544" VPOS="819" WIDTH="97" HEIGHT="24" WC="0.95" CONTENT="named"/><SP WIDTH="10" VPOS="819" HPOS="641"/>
							<String ID="string_153" HPOS="651" VPOS="818" WIDTH="33" HEIGHT="29" WC="0.96" CONTENT="by"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="57" VPOS="858" WIDTH="572" HEIGHT="31">
							<String ID="string_154" HPOS="57" VPOS="862" WIDTH="74" HEIGHT="24" WC="0.76" CONTENT="them,"/><SP WIDTH="12" VPOS="862" HPOS="131"/>
							<String ID="string_155" HPOS="143" VPOS="860" WIDTH="52" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="860" HPOS="195"/>
							<String ID="string_156" HPOS="205" VPOS="866" WIDTH="41" HEIGHT="21" WC="0.77" CONTENT="my"/><SP WIDTH="9" VPOS="866" HPOS="246"/>
							<String ID="string_157" HPOS="255" VPOS="862" WIDTH="177" HEIGHT="27" WC="0.94" CONTENT="appreciation"/><SP WIDTH="8" VPOS="862" HPOS="432"/>
							<String ID="string_158" HPOS="440" VPOS="858" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="858" HPOS="467"/>
							<String ID="string_159" HPOS="478" VPOS="859" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="859" HPOS="521"/>
							<String ID="string_160" HPOS="530" VPOS="859" WIDTH="99" HEIGHT="29" WC="0.76" CONTENT="dignity,"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="57" VPOS="898" WIDTH="693" HEIGHT="31">
							<String ID="string_161" HPOS="57" VPOS="905" WIDTH="125" HEIGHT="24" WC="0.65" CONTENT="pahence"/><SP WIDTH="12" VPOS="905" HPOS="182"/>
							<String ID="string_162" HPOS="194" VPOS="900" WIDTH="158" HEIGHT="29" WC="0.91" CONTENT="impartiality,"/><SP WIDTH="12" VPOS="900" HPOS="352"/>
							<String ID="string_163" HPOS="364" VPOS="900" WIDTH="52" HEIGHT="23" WC="0.93" CONTENT="and"/><SP WIDTH="10" VPOS="900" HPOS="416"/>
							<String ID="string_164" HPOS="426" VPOS="902" WIDTH="73" HEIGHT="27" WC="0.42" CONTENT="great"/><SP WIDTH="10" VPOS="902" HPOS="499"/>
							<String ID="string_165" HPOS="509" VPOS="899" WIDTH="82" HEIGHT="28" WC="0.41" CONTENT="atulity"/><SP WIDTH="9" VPOS="899" HPOS="591"/>
							<String ID="string_166" HPOS="600" VPOS="899" WIDTH="59" HEIGHT="23" WC="0.95" CONTENT="with"/><SP WIDTH="8" VPOS="899" HPOS="659"/>
							<String ID="string_167" HPOS="667" VPOS="898" WIDTH="83" HEIGHT="24" WC="0.95" CONTENT="which"/>
						</TextLine>
						<TextLine ID="line_22" HPOS="57" VPOS="938" WIDTH="694" HEIGHT="32">
							<String ID="string_168" HPOS="57" VPOS="943" WIDTH="60" HEIGHT="26" WC="0.96" CONTENT="they"/><SP WIDTH="8" VPOS="943" HPOS="117"/>
							<String ID="string_169" HPOS="125" VPOS="940" WIDTH="159" HEIGHT="30" WC="0.96" CONTENT="discharged"/><SP WIDTH="11" VPOS="940" HPOS="284"/>
							<String ID="string_170" HPOS="295" VPOS="941" WIDTH="60" HEIGHT="23" WC="0.83" CONTENT="thew"/><SP WIDTH="11" VPOS="941" HPOS="355"/>
							<String ID="string_171" HPOS="366" VPOS="939" WIDTH="115" HEIGHT="25" WC="0.90" CONTENT="arduous"/><SP WIDTH="8" VPOS="939" HPOS="481"/>
							<String ID="string_172" HPOS="489" VPOS="939" WIDTH="53" HEIGHT="24" WC="0.85" CONTENT="and"/><SP WIDTH="9" VPOS="939" HPOS="542"/>
							<String ID="string_173" HPOS="551" VPOS="939" WIDTH="62" HEIGHT="30" WC="0.92" CONTENT="high"/><SP WIDTH="9" VPOS="939" HPOS="613"/>
							<String ID="string_174" HPOS="622" VPOS="938" WIDTH="129" HEIGHT="24" WC="0.80" CONTENT="funchons."/>
						</TextLine>
						<TextLine ID="line_23" HPOS="58" VPOS="977" WIDTH="687" HEIGHT="33">
							<String ID="string_175" HPOS="58" VPOS="983" WIDTH="48" HEIGHT="22" WC="0.92" CONTENT="Her"/><SP WIDTH="12" VPOS="983" HPOS="106"/>
							<String ID="string_176" HPOS="118" VPOS="981" WIDTH="128" HEIGHT="29" WC="0.36" CONTENT="Masty&#39;’s"/><SP WIDTH="8" VPOS="981" HPOS="246"/>
							<String ID="string_177" HPOS="254" VPOS="981" WIDTH="175" HEIGHT="23" WC="0.24" CONTENT="Government"/><SP WIDTH="10" VPOS="981" HPOS="429"/>
							<String ID="string_178" HPOS="439" VPOS="980" WIDTH="47" HEIGHT="23" WC="0.96" CONTENT="has"/><SP WIDTH="9" VPOS="980" HPOS="486"/>
							<String ID="string_179" HPOS="495" VPOS="977" WIDTH="212" HEIGHT="26" WC="0.94" CONTENT="communicated"/><SP WIDTH="10" VPOS="977" HPOS="707"/>
							<String ID="string_180" HPOS="717" VPOS="981" WIDTH="28" HEIGHT="20" WC="0.95" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="57" VPOS="1017" WIDTH="682" HEIGHT="33">
							<String ID="string_181" HPOS="57" VPOS="1027" WIDTH="43" HEIGHT="18" WC="0.90" CONTENT="me"/><SP WIDTH="9" VPOS="1027" HPOS="100"/>
							<String ID="string_182" HPOS="109" VPOS="1021" WIDTH="44" HEIGHT="24" WC="0.81" CONTENT="the"/><SP WIDTH="8" VPOS="1021" HPOS="153"/>
							<String ID="string_183" HPOS="161" VPOS="1023" WIDTH="177" HEIGHT="27" WC="0.61" CONTENT="appreciation"/><SP WIDTH="10" VPOS="1023" HPOS="338"/>
							<String ID="string_184" HPOS="348" VPOS="1020" WIDTH="33" HEIGHT="29" WC="0.96" CONTENT="by"/><SP WIDTH="10" VPOS="1020" HPOS="381"/>
							<String ID="string_185" HPOS="391" VPOS="1021" WIDTH="48" HEIGHT="22" WC="0.94" CONTENT="Her"/><SP WIDTH="12" VPOS="1021" HPOS="439"/>
							<String ID="string_186" HPOS="451" VPOS="1020" WIDTH="108" HEIGHT="28" WC="0.94" CONTENT="Majesty"/><SP WIDTH="8" VPOS="1020" HPOS="559"/>
							<String ID="string_187" HPOS="567" VPOS="1017" WIDTH="26" HEIGHT="26" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="1017" HPOS="593"/>
							<String ID="string_188" HPOS="604" VPOS="1019" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="1019" HPOS="647"/>
							<String ID="string_189" HPOS="656" VPOS="1018" WIDTH="83" HEIGHT="27" WC="0.55" CONTENT="ability"/>
						</TextLine>
						<TextLine ID="line_25" HPOS="58" VPOS="1058" WIDTH="600" HEIGHT="32">
							<String ID="string_190" HPOS="58" VPOS="1061" WIDTH="52" HEIGHT="25" WC="0.93" CONTENT="and"/><SP WIDTH="9" VPOS="1061" HPOS="110"/>
							<String ID="string_191" HPOS="119" VPOS="1060" WIDTH="187" HEIGHT="30" WC="0.76" CONTENT="indefangable"/><SP WIDTH="9" VPOS="1060" HPOS="306"/>
							<String ID="string_192" HPOS="315" VPOS="1060" WIDTH="112" HEIGHT="29" WC="0.95" CONTENT="industry"/><SP WIDTH="9" VPOS="1060" HPOS="427"/>
							<String ID="string_193" HPOS="436" VPOS="1058" WIDTH="136" HEIGHT="31" WC="0.90" CONTENT="displayed"/><SP WIDTH="10" VPOS="1058" HPOS="572"/>
							<String ID="string_194" HPOS="582" VPOS="1059" WIDTH="34" HEIGHT="27" WC="0.95" CONTENT="by"/><SP WIDTH="9" VPOS="1059" HPOS="616"/>
							<String ID="string_195" HPOS="625" VPOS="1058" WIDTH="33" HEIGHT="24" WC="0.95" CONTENT="Mr"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="58" VPOS="1098" WIDTH="655" HEIGHT="30">
							<String ID="string_196" HPOS="58" VPOS="1101" WIDTH="99" HEIGHT="26" WC="0.91" CONTENT="Adams,"/><SP WIDTH="13" VPOS="1101" HPOS="157"/>
							<String ID="string_197" HPOS="170" VPOS="1102" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="1102" HPOS="213"/>
							<String ID="string_198" HPOS="222" VPOS="1100" WIDTH="128" HEIGHT="25" WC="0.80" CONTENT="arbitrator"/><SP WIDTH="12" VPOS="1100" HPOS="350"/>
							<String ID="string_199" HPOS="362" VPOS="1099" WIDTH="96" HEIGHT="24" WC="0.82" CONTENT="named"/><SP WIDTH="10" VPOS="1099" HPOS="458"/>
							<String ID="string_200" HPOS="468" VPOS="1105" WIDTH="35" HEIGHT="18" WC="0.95" CONTENT="on"/><SP WIDTH="10" VPOS="1105" HPOS="503"/>
							<String ID="string_201" HPOS="513" VPOS="1100" WIDTH="43" HEIGHT="22" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="1100" HPOS="556"/>
							<String ID="string_202" HPOS="565" VPOS="1102" WIDTH="54" HEIGHT="26" WC="0.95" CONTENT="part"/><SP WIDTH="10" VPOS="1102" HPOS="619"/>
							<String ID="string_203" HPOS="629" VPOS="1098" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="1098" HPOS="656"/>
							<String ID="string_204" HPOS="666" VPOS="1098" WIDTH="47" HEIGHT="24" WC="0.94" CONTENT="this"/>
						</TextLine>
						<TextLine ID="line_27" HPOS="57" VPOS="1137" WIDTH="677" HEIGHT="33">
							<String ID="string_205" HPOS="57" VPOS="1142" WIDTH="175" HEIGHT="23" WC="0.93" CONTENT="Government"/><SP WIDTH="9" VPOS="1142" HPOS="232"/>
							<String ID="string_206" HPOS="241" VPOS="1140" WIDTH="92" HEIGHT="30" WC="0.26" CONTENT="during"/><SP WIDTH="9" VPOS="1140" HPOS="333"/>
							<String ID="string_207" HPOS="342" VPOS="1140" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="1140" HPOS="386"/>
							<String ID="string_208" HPOS="396" VPOS="1138" WIDTH="149" HEIGHT="29" WC="0.93" CONTENT="protracted"/><SP WIDTH="10" VPOS="1138" HPOS="545"/>
							<String ID="string_209" HPOS="555" VPOS="1142" WIDTH="118" HEIGHT="24" WC="0.6" CONTENT="inquires"/><SP WIDTH="8" VPOS="1142" HPOS="673"/>
							<String ID="string_210" HPOS="681" VPOS="1137" WIDTH="53" HEIGHT="25" WC="0.95" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="57" VPOS="1179" WIDTH="364" HEIGHT="26">
							<String ID="string_211" HPOS="57" VPOS="1182" WIDTH="161" HEIGHT="23" WC="0.22" CONTENT="dccussions"/><SP WIDTH="8" VPOS="1182" HPOS="218"/>
							<String ID="string_212" HPOS="226" VPOS="1180" WIDTH="27" HEIGHT="25" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="1180" HPOS="253"/>
							<String ID="string_213" HPOS="263" VPOS="1181" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="1181" HPOS="307"/>
							<String ID="string_214" HPOS="316" VPOS="1179" WIDTH="105" HEIGHT="25" WC="0.50" CONTENT="tribunal"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="852" VPOS="53" WIDTH="698" HEIGHT="873">
					<TextBlock ID="block_1" HPOS="852" VPOS="53" WIDTH="698" HEIGHT="873">
						<TextLine ID="line_29" HPOS="853" VPOS="53" WIDTH="673" HEIGHT="32">
							<String ID="string_215" HPOS="853" VPOS="59" WIDTH="44" HEIGHT="22" WC="0.49" CONTENT="fis"/><SP WIDTH="9" VPOS="59" HPOS="897"/>
							<String ID="string_216" HPOS="906" VPOS="56" WIDTH="90" HEIGHT="29" WC="0.93" CONTENT="hoped"/><SP WIDTH="11" VPOS="56" HPOS="996"/>
							<String ID="string_217" HPOS="1007" VPOS="57" WIDTH="52" HEIGHT="23" WC="0.96" CONTENT="that"/><SP WIDTH="10" VPOS="57" HPOS="1059"/>
							<String ID="string_218" HPOS="1069" VPOS="56" WIDTH="47" HEIGHT="24" WC="0.96" CONTENT="this"/><SP WIDTH="9" VPOS="56" HPOS="1116"/>
							<String ID="string_219" HPOS="1125" VPOS="61" WIDTH="58" HEIGHT="23" WC="0.95" CONTENT="may"/><SP WIDTH="8" VPOS="61" HPOS="1183"/>
							<String ID="string_220" HPOS="1191" VPOS="56" WIDTH="36" HEIGHT="23" WC="0.96" CONTENT="be"/><SP WIDTH="9" VPOS="56" HPOS="1227"/>
							<String ID="string_221" HPOS="1236" VPOS="53" WIDTH="124" HEIGHT="26" WC="0.96" CONTENT="followed"/><SP WIDTH="10" VPOS="53" HPOS="1360"/>
							<String ID="string_222" HPOS="1370" VPOS="53" WIDTH="33" HEIGHT="30" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="53" HPOS="1403"/>
							<String ID="string_223" HPOS="1412" VPOS="60" WIDTH="15" HEIGHT="18" WC="0.96" CONTENT="a"/><SP WIDTH="9" VPOS="60" HPOS="1427"/>
							<String ID="string_224" HPOS="1436" VPOS="58" WIDTH="90" HEIGHT="23" WC="0.94" CONTENT="perma"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="852" VPOS="94" WIDTH="598" HEIGHT="31">
							<String ID="string_225" HPOS="852" VPOS="100" WIDTH="61" HEIGHT="20" WC="0.94" CONTENT="nent"/><SP WIDTH="10" VPOS="100" HPOS="913"/>
							<String ID="string_226" HPOS="923" VPOS="102" WIDTH="87" HEIGHT="23" WC="0.94" CONTENT="peace"/><SP WIDTH="9" VPOS="102" HPOS="1010"/>
							<String ID="string_227" HPOS="1019" VPOS="96" WIDTH="123" HEIGHT="24" WC="0.96" CONTENT="between"/><SP WIDTH="10" VPOS="96" HPOS="1142"/>
							<String ID="string_228" HPOS="1152" VPOS="97" WIDTH="43" HEIGHT="21" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="97" HPOS="1195"/>
							<String ID="string_229" HPOS="1204" VPOS="100" WIDTH="75" HEIGHT="19" WC="0.95" CONTENT="same"/><SP WIDTH="9" VPOS="100" HPOS="1279"/>
							<String ID="string_230" HPOS="1288" VPOS="97" WIDTH="95" HEIGHT="25" WC="0.72" CONTENT="parties."/><SP WIDTH="18" VPOS="97" HPOS="1383"/>
							<String ID="string_231" HPOS="1401" VPOS="94" WIDTH="49" HEIGHT="23" WC="0.95" CONTENT="The"/>
						</TextLine>
						<TextLine ID="line_31" HPOS="852" VPOS="133" WIDTH="633" HEIGHT="28">
							<String ID="string_232" HPOS="852" VPOS="136" WIDTH="159" HEIGHT="25" WC="0.35" CONTENT="differences"/><SP WIDTH="9" VPOS="136" HPOS="1011"/>
							<String ID="string_233" HPOS="1020" VPOS="136" WIDTH="83" HEIGHT="24" WC="0.96" CONTENT="which"/><SP WIDTH="9" VPOS="136" HPOS="1103"/>
							<String ID="string_234" HPOS="1112" VPOS="139" WIDTH="24" HEIGHT="21" WC="0.95" CONTENT="at"/><SP WIDTH="10" VPOS="139" HPOS="1136"/>
							<String ID="string_235" HPOS="1146" VPOS="140" WIDTH="52" HEIGHT="19" WC="0.95" CONTENT="one"/><SP WIDTH="11" VPOS="140" HPOS="1198"/>
							<String ID="string_236" HPOS="1209" VPOS="137" WIDTH="59" HEIGHT="21" WC="0.58" CONTENT="time"/><SP WIDTH="10" VPOS="137" HPOS="1268"/>
							<String ID="string_237" HPOS="1278" VPOS="133" WIDTH="154" HEIGHT="26" WC="0.92" CONTENT="threatened"/><SP WIDTH="10" VPOS="133" HPOS="1432"/>
							<String ID="string_238" HPOS="1442" VPOS="134" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="852" VPOS="173" WIDTH="648" HEIGHT="31">
							<String ID="string_239" HPOS="852" VPOS="180" WIDTH="183" HEIGHT="21" WC="0.83" CONTENT="maintenance"/><SP WIDTH="9" VPOS="180" HPOS="1035"/>
							<String ID="string_240" HPOS="1044" VPOS="175" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="175" HPOS="1070"/>
							<String ID="string_241" HPOS="1080" VPOS="181" WIDTH="87" HEIGHT="23" WC="0.95" CONTENT="peace"/><SP WIDTH="9" VPOS="181" HPOS="1167"/>
							<String ID="string_242" HPOS="1176" VPOS="174" WIDTH="124" HEIGHT="25" WC="0.86" CONTENT="between"/><SP WIDTH="10" VPOS="174" HPOS="1300"/>
							<String ID="string_243" HPOS="1310" VPOS="174" WIDTH="75" HEIGHT="25" WC="0.10" CONTENT="Bari"/><SP WIDTH="9" VPOS="174" HPOS="1385"/>
							<String ID="string_244" HPOS="1394" VPOS="173" WIDTH="52" HEIGHT="25" WC="0.96" CONTENT="and"/><SP WIDTH="11" VPOS="173" HPOS="1446"/>
							<String ID="string_245" HPOS="1457" VPOS="175" WIDTH="43" HEIGHT="22" WC="0.93" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="854" VPOS="213" WIDTH="661" HEIGHT="34">
							<String ID="string_246" HPOS="854" VPOS="218" WIDTH="135" HEIGHT="29" WC="0.43" CONTENT="Argentine"/><SP WIDTH="11" VPOS="218" HPOS="989"/>
							<String ID="string_247" HPOS="1000" VPOS="215" WIDTH="122" HEIGHT="29" WC="0.96" CONTENT="Republic"/><SP WIDTH="11" VPOS="215" HPOS="1122"/>
							<String ID="string_248" HPOS="1133" VPOS="218" WIDTH="42" HEIGHT="21" WC="0.24" CONTENT="itis"/><SP WIDTH="9" VPOS="218" HPOS="1175"/>
							<String ID="string_249" HPOS="1184" VPOS="214" WIDTH="92" HEIGHT="29" WC="0.95" CONTENT="hoped"/><SP WIDTH="9" VPOS="214" HPOS="1276"/>
							<String ID="string_250" HPOS="1285" VPOS="220" WIDTH="43" HEIGHT="19" WC="0.95" CONTENT="are"/><SP WIDTH="10" VPOS="220" HPOS="1328"/>
							<String ID="string_251" HPOS="1338" VPOS="219" WIDTH="23" HEIGHT="18" WC="0.94" CONTENT="in"/><SP WIDTH="10" VPOS="219" HPOS="1361"/>
							<String ID="string_252" HPOS="1371" VPOS="215" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="215" HPOS="1414"/>
							<String ID="string_253" HPOS="1423" VPOS="219" WIDTH="56" HEIGHT="23" WC="0.95" CONTENT="way"/><SP WIDTH="9" VPOS="219" HPOS="1479"/>
							<String ID="string_254" HPOS="1488" VPOS="213" WIDTH="27" HEIGHT="24" WC="0.87" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="853" VPOS="253" WIDTH="697" HEIGHT="32">
							<String ID="string_255" HPOS="853" VPOS="256" WIDTH="160" HEIGHT="29" WC="0.15" CONTENT="sanstactory"/><SP WIDTH="8" VPOS="256" HPOS="1013"/>
							<String ID="string_256" HPOS="1021" VPOS="255" WIDTH="157" HEIGHT="30" WC="0.3" CONTENT="adjustment."/><SP WIDTH="17" VPOS="255" HPOS="1178"/>
							<String ID="string_257" HPOS="1195" VPOS="255" WIDTH="62" HEIGHT="24" WC="0.94" CONTENT="With"/><SP WIDTH="10" VPOS="255" HPOS="1257"/>
							<String ID="string_258" HPOS="1267" VPOS="256" WIDTH="76" HEIGHT="22" WC="0.96" CONTENT="these"/><SP WIDTH="10" VPOS="256" HPOS="1343"/>
							<String ID="string_259" HPOS="1353" VPOS="255" WIDTH="88" HEIGHT="25" WC="0.83" CONTENT="States,"/><SP WIDTH="13" VPOS="255" HPOS="1441"/>
							<String ID="string_260" HPOS="1454" VPOS="259" WIDTH="29" HEIGHT="19" WC="0.75" CONTENT="a6"/><SP WIDTH="9" VPOS="259" HPOS="1483"/>
							<String ID="string_261" HPOS="1492" VPOS="253" WIDTH="58" HEIGHT="24" WC="0.94" CONTENT="with"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="853" VPOS="294" WIDTH="655" HEIGHT="31">
							<String ID="string_262" HPOS="853" VPOS="297" WIDTH="44" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="297" HPOS="897"/>
							<String ID="string_263" HPOS="907" VPOS="296" WIDTH="137" HEIGHT="29" WC="0.28" CONTENT="Republics"/><SP WIDTH="8" VPOS="296" HPOS="1044"/>
							<String ID="string_264" HPOS="1052" VPOS="295" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="295" HPOS="1079"/>
							<String ID="string_265" HPOS="1088" VPOS="295" WIDTH="102" HEIGHT="25" WC="0.95" CONTENT="Central"/><SP WIDTH="10" VPOS="295" HPOS="1190"/>
							<String ID="string_266" HPOS="1200" VPOS="295" WIDTH="53" HEIGHT="24" WC="0.88" CONTENT="and"/><SP WIDTH="9" VPOS="295" HPOS="1253"/>
							<String ID="string_267" HPOS="1262" VPOS="294" WIDTH="26" HEIGHT="24" WC="0.94" CONTENT="of"/><SP WIDTH="12" VPOS="294" HPOS="1288"/>
							<String ID="string_268" HPOS="1300" VPOS="295" WIDTH="79" HEIGHT="23" WC="0.93" CONTENT="South"/><SP WIDTH="11" VPOS="295" HPOS="1379"/>
							<String ID="string_269" HPOS="1390" VPOS="294" WIDTH="118" HEIGHT="26" WC="0.14" CONTENT="Amarnca"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="853" VPOS="334" WIDTH="650" HEIGHT="29">
							<String ID="string_270" HPOS="853" VPOS="343" WIDTH="41" HEIGHT="17" WC="0.86" CONTENT="we"/><SP WIDTH="8" VPOS="343" HPOS="894"/>
							<String ID="string_271" HPOS="902" VPOS="339" WIDTH="124" HEIGHT="22" WC="0.88" CONTENT="continue"/><SP WIDTH="10" VPOS="339" HPOS="1026"/>
							<String ID="string_272" HPOS="1036" VPOS="339" WIDTH="27" HEIGHT="20" WC="0.76" CONTENT="lo"/><SP WIDTH="8" VPOS="339" HPOS="1063"/>
							<String ID="string_273" HPOS="1071" VPOS="339" WIDTH="119" HEIGHT="21" WC="0.88" CONTENT="maintain"/><SP WIDTH="10" VPOS="339" HPOS="1190"/>
							<String ID="string_274" HPOS="1200" VPOS="336" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="336" HPOS="1243"/>
							<String ID="string_275" HPOS="1252" VPOS="338" WIDTH="67" HEIGHT="21" WC="0.93" CONTENT="most"/><SP WIDTH="11" VPOS="338" HPOS="1319"/>
							<String ID="string_276" HPOS="1330" VPOS="334" WIDTH="105" HEIGHT="29" WC="0.72" CONTENT="tnendly"/><SP WIDTH="9" VPOS="334" HPOS="1435"/>
							<String ID="string_277" HPOS="1444" VPOS="335" WIDTH="59" HEIGHT="22" WC="0.75" CONTENT="reta-"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="854" VPOS="375" WIDTH="662" HEIGHT="30">
							<String ID="string_278" HPOS="854" VPOS="380" WIDTH="71" HEIGHT="21" WC="0.46" CONTENT="bons."/><SP WIDTH="12" VPOS="380" HPOS="925"/>
							<String ID="string_279" HPOS="937" VPOS="379" WIDTH="43" HEIGHT="21" WC="0.66" CONTENT="ts"/><SP WIDTH="10" VPOS="379" HPOS="980"/>
							<String ID="string_280" HPOS="990" VPOS="376" WIDTH="57" HEIGHT="24" WC="0.90" CONTENT="with"/><SP WIDTH="10" VPOS="376" HPOS="1047"/>
							<String ID="string_281" HPOS="1057" VPOS="378" WIDTH="89" HEIGHT="27" WC="0.72" CONTENT="regret,"/><SP WIDTH="13" VPOS="378" HPOS="1146"/>
							<String ID="string_282" HPOS="1159" VPOS="375" WIDTH="126" HEIGHT="25" WC="0.37" CONTENT="haweve:"/><SP WIDTH="13" VPOS="375" HPOS="1285"/>
							<String ID="string_283" HPOS="1298" VPOS="376" WIDTH="156" HEIGHT="22" WC="0.4" CONTENT="announce"/><SP WIDTH="10" VPOS="376" HPOS="1454"/>
							<String ID="string_284" HPOS="1464" VPOS="375" WIDTH="52" HEIGHT="22" WC="0.96" CONTENT="that"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="854" VPOS="413" WIDTH="610" HEIGHT="28">
							<String ID="string_285" HPOS="854" VPOS="418" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="418" HPOS="897"/>
							<String ID="string_286" HPOS="906" VPOS="417" WIDTH="175" HEIGHT="24" WC="0.82" CONTENT="Government"/><SP WIDTH="10" VPOS="417" HPOS="1081"/>
							<String ID="string_287" HPOS="1091" VPOS="415" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="415" HPOS="1117"/>
							<String ID="string_288" HPOS="1127" VPOS="415" WIDTH="148" HEIGHT="24" WC="0.55" CONTENT="Venezuela"/><SP WIDTH="9" VPOS="415" HPOS="1275"/>
							<String ID="string_289" HPOS="1284" VPOS="415" WIDTH="47" HEIGHT="23" WC="0.95" CONTENT="has"/><SP WIDTH="8" VPOS="415" HPOS="1331"/>
							<String ID="string_290" HPOS="1339" VPOS="413" WIDTH="80" HEIGHT="25" WC="0.95" CONTENT="made"/><SP WIDTH="10" VPOS="413" HPOS="1419"/>
							<String ID="string_291" HPOS="1429" VPOS="419" WIDTH="35" HEIGHT="18" WC="0.95" CONTENT="no"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="854" VPOS="453" WIDTH="696" HEIGHT="32">
							<String ID="string_292" HPOS="854" VPOS="456" WIDTH="92" HEIGHT="25" WC="0.96" CONTENT="further"/><SP WIDTH="11" VPOS="456" HPOS="946"/>
							<String ID="string_293" HPOS="957" VPOS="459" WIDTH="137" HEIGHT="26" WC="0.94" CONTENT="payments"/><SP WIDTH="8" VPOS="459" HPOS="1094"/>
							<String ID="string_294" HPOS="1102" VPOS="461" WIDTH="35" HEIGHT="18" WC="0.94" CONTENT="on"/><SP WIDTH="9" VPOS="461" HPOS="1137"/>
							<String ID="string_295" HPOS="1146" VPOS="457" WIDTH="114" HEIGHT="22" WC="0.94" CONTENT="account"/><SP WIDTH="9" VPOS="457" HPOS="1260"/>
							<String ID="string_296" HPOS="1269" VPOS="455" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="11" VPOS="455" HPOS="1296"/>
							<String ID="string_297" HPOS="1307" VPOS="454" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/><SP WIDTH="8" VPOS="454" HPOS="1350"/>
							<String ID="string_298" HPOS="1358" VPOS="453" WIDTH="103" HEIGHT="25" WC="0.95" CONTENT="awards"/><SP WIDTH="9" VPOS="453" HPOS="1461"/>
							<String ID="string_299" HPOS="1470" VPOS="453" WIDTH="80" HEIGHT="24" WC="0.45" CONTENT="under"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="854" VPOS="494" WIDTH="648" HEIGHT="28">
							<String ID="string_300" HPOS="854" VPOS="498" WIDTH="44" HEIGHT="22" WC="0.96" CONTENT="the"/><SP WIDTH="8" VPOS="498" HPOS="898"/>
							<String ID="string_301" HPOS="906" VPOS="499" WIDTH="159" HEIGHT="21" WC="0.94" CONTENT="convention"/><SP WIDTH="8" VPOS="499" HPOS="1065"/>
							<String ID="string_302" HPOS="1073" VPOS="495" WIDTH="27" HEIGHT="25" WC="0.94" CONTENT="of"/><SP WIDTH="11" VPOS="495" HPOS="1100"/>
							<String ID="string_303" HPOS="1111" VPOS="496" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="11" VPOS="496" HPOS="1154"/>
							<String ID="string_304" HPOS="1165" VPOS="495" WIDTH="62" HEIGHT="24" WC="0.94" CONTENT="25th"/><SP WIDTH="9" VPOS="495" HPOS="1227"/>
							<String ID="string_305" HPOS="1236" VPOS="494" WIDTH="26" HEIGHT="25" WC="0.94" CONTENT="of"/><SP WIDTH="11" VPOS="494" HPOS="1262"/>
							<String ID="string_306" HPOS="1273" VPOS="494" WIDTH="65" HEIGHT="28" WC="0.70" CONTENT="April"/><SP WIDTH="17" VPOS="494" HPOS="1338"/>
							<String ID="string_307" HPOS="1355" VPOS="494" WIDTH="70" HEIGHT="23" WC="0.78" CONTENT="1866."/><SP WIDTH="19" VPOS="494" HPOS="1425"/>
							<String ID="string_308" HPOS="1444" VPOS="494" WIDTH="58" HEIGHT="23" WC="0.94" CONTENT="That"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="855" VPOS="533" WIDTH="660" HEIGHT="32">
							<String ID="string_309" HPOS="855" VPOS="536" WIDTH="123" HEIGHT="29" WC="0.83" CONTENT="Republic"/><SP WIDTH="9" VPOS="536" HPOS="978"/>
							<String ID="string_310" HPOS="987" VPOS="541" WIDTH="19" HEIGHT="18" WC="0.52" CONTENT="is"/><SP WIDTH="10" VPOS="541" HPOS="1006"/>
							<String ID="string_311" HPOS="1016" VPOS="535" WIDTH="163" HEIGHT="25" WC="0.61" CONTENT="understood"/><SP WIDTH="11" VPOS="535" HPOS="1179"/>
							<String ID="string_312" HPOS="1190" VPOS="538" WIDTH="27" HEIGHT="21" WC="0.91" CONTENT="to"/><SP WIDTH="8" VPOS="538" HPOS="1217"/>
							<String ID="string_313" HPOS="1225" VPOS="535" WIDTH="35" HEIGHT="24" WC="0.93" CONTENT="be"/><SP WIDTH="9" VPOS="535" HPOS="1260"/>
							<String ID="string_314" HPOS="1269" VPOS="540" WIDTH="60" HEIGHT="18" WC="0.94" CONTENT="now"/><SP WIDTH="9" VPOS="540" HPOS="1329"/>
							<String ID="string_315" HPOS="1338" VPOS="536" WIDTH="97" HEIGHT="24" WC="0.34" CONTENT="almost"/><SP WIDTH="12" VPOS="536" HPOS="1435"/>
							<String ID="string_316" HPOS="1447" VPOS="533" WIDTH="15" HEIGHT="23" WC="0.86" CONTENT="if"/><SP WIDTH="9" VPOS="533" HPOS="1462"/>
							<String ID="string_317" HPOS="1471" VPOS="537" WIDTH="44" HEIGHT="20" WC="0.85" CONTENT="not"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="854" VPOS="574" WIDTH="656" HEIGHT="32">
							<String ID="string_318" HPOS="854" VPOS="579" WIDTH="76" HEIGHT="27" WC="0.69" CONTENT="Quite,"/><SP WIDTH="12" VPOS="579" HPOS="930"/>
							<String ID="string_319" HPOS="942" VPOS="575" WIDTH="166" HEIGHT="30" WC="0.26" CONTENT="tranguilized."/><SP WIDTH="17" VPOS="575" HPOS="1108"/>
							<String ID="string_320" HPOS="1125" VPOS="577" WIDTH="16" HEIGHT="22" WC="0.46" CONTENT="It"/><SP WIDTH="10" VPOS="577" HPOS="1141"/>
							<String ID="string_321" HPOS="1151" VPOS="578" WIDTH="19" HEIGHT="20" WC="0.62" CONTENT="is"/><SP WIDTH="9" VPOS="578" HPOS="1170"/>
							<String ID="string_322" HPOS="1179" VPOS="575" WIDTH="94" HEIGHT="28" WC="0.84" CONTENT="hoped,"/><SP WIDTH="14" VPOS="575" HPOS="1273"/>
							<String ID="string_323" HPOS="1287" VPOS="574" WIDTH="135" HEIGHT="26" WC="0.0" CONTENT="therefore,"/><SP WIDTH="12" VPOS="574" HPOS="1422"/>
							<String ID="string_324" HPOS="1434" VPOS="574" WIDTH="52" HEIGHT="23" WC="0.92" CONTENT="that"/><SP WIDTH="10" VPOS="574" HPOS="1486"/>
							<String ID="string_325" HPOS="1496" VPOS="577" WIDTH="14" HEIGHT="19" WC="0.61" CONTENT="it"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="854" VPOS="614" WIDTH="607" HEIGHT="31">
							<String ID="string_326" HPOS="854" VPOS="617" WIDTH="46" HEIGHT="24" WC="0.57" CONTENT="will"/><SP WIDTH="10" VPOS="617" HPOS="900"/>
							<String ID="string_327" HPOS="910" VPOS="618" WIDTH="57" HEIGHT="23" WC="0.88" CONTENT="lose"/><SP WIDTH="9" VPOS="618" HPOS="967"/>
							<String ID="string_328" HPOS="976" VPOS="622" WIDTH="35" HEIGHT="18" WC="0.94" CONTENT="no"/><SP WIDTH="9" VPOS="622" HPOS="1011"/>
							<String ID="string_329" HPOS="1020" VPOS="618" WIDTH="60" HEIGHT="22" WC="0.83" CONTENT="time"/><SP WIDTH="9" VPOS="618" HPOS="1080"/>
							<String ID="string_330" HPOS="1089" VPOS="621" WIDTH="22" HEIGHT="18" WC="0.65" CONTENT="in"/><SP WIDTH="9" VPOS="621" HPOS="1111"/>
							<String ID="string_331" HPOS="1120" VPOS="616" WIDTH="134" HEIGHT="29" WC="0.11" CONTENT="providing"/><SP WIDTH="10" VPOS="616" HPOS="1254"/>
							<String ID="string_332" HPOS="1264" VPOS="614" WIDTH="36" HEIGHT="25" WC="0.88" CONTENT="for"/><SP WIDTH="12" VPOS="614" HPOS="1300"/>
							<String ID="string_333" HPOS="1312" VPOS="615" WIDTH="43" HEIGHT="23" WC="0.88" CONTENT="the"/><SP WIDTH="10" VPOS="615" HPOS="1355"/>
							<String ID="string_334" HPOS="1365" VPOS="614" WIDTH="96" HEIGHT="28" WC="0.72" CONTENT="unpaid"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="855" VPOS="653" WIDTH="649" HEIGHT="28">
							<String ID="string_335" HPOS="855" VPOS="657" WIDTH="111" HEIGHT="24" WC="0.94" CONTENT="balance"/><SP WIDTH="9" VPOS="657" HPOS="966"/>
							<String ID="string_336" HPOS="975" VPOS="656" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="656" HPOS="1002"/>
							<String ID="string_337" HPOS="1012" VPOS="659" WIDTH="29" HEIGHT="21" WC="0.94" CONTENT="its"/><SP WIDTH="9" VPOS="659" HPOS="1041"/>
							<String ID="string_338" HPOS="1050" VPOS="656" WIDTH="64" HEIGHT="24" WC="0.80" CONTENT="debt"/><SP WIDTH="10" VPOS="656" HPOS="1114"/>
							<String ID="string_339" HPOS="1124" VPOS="658" WIDTH="27" HEIGHT="22" WC="0.80" CONTENT="to"/><SP WIDTH="9" VPOS="658" HPOS="1151"/>
							<String ID="string_340" HPOS="1160" VPOS="655" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="11" VPOS="655" HPOS="1203"/>
							<String ID="string_341" HPOS="1214" VPOS="653" WIDTH="91" HEIGHT="25" WC="0.96" CONTENT="United"/><SP WIDTH="12" VPOS="653" HPOS="1305"/>
							<String ID="string_342" HPOS="1317" VPOS="655" WIDTH="87" HEIGHT="25" WC="0.55" CONTENT="States,"/><SP WIDTH="13" VPOS="655" HPOS="1404"/>
							<String ID="string_343" HPOS="1417" VPOS="654" WIDTH="87" HEIGHT="25" WC="0.88" CONTENT="which,"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="855" VPOS="694" WIDTH="634" HEIGHT="33">
							<String ID="string_344" HPOS="855" VPOS="697" WIDTH="93" HEIGHT="30" WC="0.94" CONTENT="having"/><SP WIDTH="10" VPOS="697" HPOS="948"/>
							<String ID="string_345" HPOS="958" VPOS="696" WIDTH="144" HEIGHT="30" WC="0.54" CONTENT="originated"/><SP WIDTH="10" VPOS="696" HPOS="1102"/>
							<String ID="string_346" HPOS="1112" VPOS="701" WIDTH="23" HEIGHT="17" WC="0.84" CONTENT="tn"/><SP WIDTH="9" VPOS="701" HPOS="1135"/>
							<String ID="string_347" HPOS="1144" VPOS="699" WIDTH="99" HEIGHT="24" WC="0.80" CONTENT="injures"/><SP WIDTH="9" VPOS="699" HPOS="1243"/>
							<String ID="string_348" HPOS="1252" VPOS="698" WIDTH="26" HEIGHT="20" WC="0.93" CONTENT="fo"/><SP WIDTH="9" VPOS="698" HPOS="1278"/>
							<String ID="string_349" HPOS="1287" VPOS="700" WIDTH="45" HEIGHT="18" WC="0.87" CONTENT="our"/><SP WIDTH="10" VPOS="700" HPOS="1332"/>
							<String ID="string_350" HPOS="1342" VPOS="698" WIDTH="104" HEIGHT="21" WC="0.0" CONTENT="ciizens"/><SP WIDTH="9" VPOS="698" HPOS="1446"/>
							<String ID="string_351" HPOS="1455" VPOS="694" WIDTH="34" HEIGHT="26" WC="0.96" CONTENT="by"/>
						</TextLine>
						<TextLine ID="line_46" HPOS="857" VPOS="735" WIDTH="573" HEIGHT="29">
							<String ID="string_352" HPOS="857" VPOS="737" WIDTH="164" HEIGHT="24" WC="0.47" CONTENT="Venezuelan"/><SP WIDTH="9" VPOS="737" HPOS="1021"/>
							<String ID="string_353" HPOS="1030" VPOS="737" WIDTH="152" HEIGHT="25" WC="0.45" CONTENT="authonties,"/><SP WIDTH="11" VPOS="737" HPOS="1182"/>
							<String ID="string_354" HPOS="1193" VPOS="736" WIDTH="52" HEIGHT="24" WC="0.93" CONTENT="and"/><SP WIDTH="10" VPOS="736" HPOS="1245"/>
							<String ID="string_355" HPOS="1255" VPOS="735" WIDTH="93" HEIGHT="29" WC="0.93" CONTENT="having"/><SP WIDTH="10" VPOS="735" HPOS="1348"/>
							<String ID="string_356" HPOS="1358" VPOS="735" WIDTH="72" HEIGHT="23" WC="0.92" CONTENT="been"/>
						</TextLine>
						<TextLine ID="line_47" HPOS="855" VPOS="774" WIDTH="672" HEIGHT="33">
							<String ID="string_357" HPOS="855" VPOS="775" WIDTH="219" HEIGHT="32" WC="0.9" CONTENT="acknowleiged,"/><SP WIDTH="12" VPOS="775" HPOS="1074"/>
							<String ID="string_358" HPOS="1086" VPOS="778" WIDTH="123" HEIGHT="26" WC="0.89" CONTENT="pursuant"/><SP WIDTH="10" VPOS="778" HPOS="1209"/>
							<String ID="string_359" HPOS="1219" VPOS="777" WIDTH="27" HEIGHT="22" WC="0.78" CONTENT="to"/><SP WIDTH="9" VPOS="777" HPOS="1246"/>
							<String ID="string_360" HPOS="1255" VPOS="780" WIDTH="15" HEIGHT="19" WC="0.96" CONTENT="a"/><SP WIDTH="9" VPOS="780" HPOS="1270"/>
							<String ID="string_361" HPOS="1279" VPOS="777" WIDTH="84" HEIGHT="25" WC="0.87" CONTENT="treaty,"/><SP WIDTH="12" VPOS="777" HPOS="1363"/>
							<String ID="string_362" HPOS="1375" VPOS="779" WIDTH="22" HEIGHT="18" WC="0.91" CONTENT="in"/><SP WIDTH="10" VPOS="779" HPOS="1397"/>
							<String ID="string_363" HPOS="1407" VPOS="774" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="774" HPOS="1450"/>
							<String ID="string_364" HPOS="1460" VPOS="777" WIDTH="67" HEIGHT="20" WC="0.96" CONTENT="most"/>
						</TextLine>
						<TextLine ID="line_48" HPOS="856" VPOS="814" WIDTH="686" HEIGHT="30">
							<String ID="string_365" HPOS="856" VPOS="817" WIDTH="102" HEIGHT="24" WC="0.25" CONTENT="solemn"/><SP WIDTH="8" VPOS="817" HPOS="958"/>
							<String ID="string_366" HPOS="966" VPOS="816" WIDTH="65" HEIGHT="24" WC="0.85" CONTENT="form"/><SP WIDTH="10" VPOS="816" HPOS="1031"/>
							<String ID="string_367" HPOS="1041" VPOS="816" WIDTH="95" HEIGHT="23" WC="0.89" CONTENT="known"/><SP WIDTH="9" VPOS="816" HPOS="1136"/>
							<String ID="string_368" HPOS="1145" VPOS="820" WIDTH="98" HEIGHT="24" WC="0.95" CONTENT="among"/><SP WIDTH="10" VPOS="820" HPOS="1243"/>
							<String ID="string_369" HPOS="1253" VPOS="818" WIDTH="104" HEIGHT="22" WC="0.81" CONTENT="nations,"/><SP WIDTH="12" VPOS="818" HPOS="1357"/>
							<String ID="string_370" HPOS="1369" VPOS="814" WIDTH="88" HEIGHT="24" WC="0.95" CONTENT="would"/><SP WIDTH="10" VPOS="814" HPOS="1457"/>
							<String ID="string_371" HPOS="1467" VPOS="819" WIDTH="75" HEIGHT="19" WC="0.26" CONTENT="seam"/>
						</TextLine>
						<TextLine ID="line_49" HPOS="856" VPOS="852" WIDTH="685" HEIGHT="31">
							<String ID="string_372" HPOS="856" VPOS="860" WIDTH="28" HEIGHT="20" WC="0.95" CONTENT="to"/><SP WIDTH="8" VPOS="860" HPOS="884"/>
							<String ID="string_373" HPOS="892" VPOS="858" WIDTH="113" HEIGHT="23" WC="0.85" CONTENT="deserve"/><SP WIDTH="9" VPOS="858" HPOS="1005"/>
							<String ID="string_374" HPOS="1014" VPOS="862" WIDTH="15" HEIGHT="18" WC="0.96" CONTENT="a"/><SP WIDTH="9" VPOS="862" HPOS="1029"/>
							<String ID="string_375" HPOS="1038" VPOS="855" WIDTH="156" HEIGHT="28" WC="0.94" CONTENT="preference"/><SP WIDTH="9" VPOS="855" HPOS="1194"/>
							<String ID="string_376" HPOS="1203" VPOS="860" WIDTH="60" HEIGHT="20" WC="0.92" CONTENT="over"/><SP WIDTH="11" VPOS="860" HPOS="1263"/>
							<String ID="string_377" HPOS="1274" VPOS="854" WIDTH="80" HEIGHT="24" WC="0.96" CONTENT="debts"/><SP WIDTH="8" VPOS="854" HPOS="1354"/>
							<String ID="string_378" HPOS="1362" VPOS="853" WIDTH="26" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="853" HPOS="1388"/>
							<String ID="string_379" HPOS="1398" VPOS="860" WIDTH="15" HEIGHT="17" WC="0.94" CONTENT="a"/><SP WIDTH="9" VPOS="860" HPOS="1413"/>
							<String ID="string_380" HPOS="1422" VPOS="852" WIDTH="119" HEIGHT="26" WC="0.92" CONTENT="different"/>
						</TextLine>
						<TextLine ID="line_50" HPOS="856" VPOS="894" WIDTH="605" HEIGHT="32">
							<String ID="string_381" HPOS="856" VPOS="900" WIDTH="80" HEIGHT="26" WC="0.89" CONTENT="ongin"/><SP WIDTH="9" VPOS="900" HPOS="936"/>
							<String ID="string_382" HPOS="945" VPOS="897" WIDTH="52" HEIGHT="23" WC="0.96" CONTENT="and"/><SP WIDTH="10" VPOS="897" HPOS="997"/>
							<String ID="string_383" HPOS="1007" VPOS="895" WIDTH="154" HEIGHT="25" WC="0.88" CONTENT="contracted"/><SP WIDTH="10" VPOS="895" HPOS="1161"/>
							<String ID="string_384" HPOS="1171" VPOS="898" WIDTH="23" HEIGHT="20" WC="0.86" CONTENT="in"/><SP WIDTH="9" VPOS="898" HPOS="1194"/>
							<String ID="string_385" HPOS="1203" VPOS="900" WIDTH="15" HEIGHT="19" WC="0.86" CONTENT="a"/><SP WIDTH="9" VPOS="900" HPOS="1218"/>
							<String ID="string_386" HPOS="1227" VPOS="894" WIDTH="119" HEIGHT="25" WC="0.74" CONTENT="different"/><SP WIDTH="10" VPOS="894" HPOS="1346"/>
							<String ID="string_387" HPOS="1356" VPOS="899" WIDTH="105" HEIGHT="18" WC="0.91" CONTENT="manner"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
