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
		<Page WIDTH="1604" HEIGHT="1056" PHYSICAL_IMG_NR="0" ID="page_0">
			<PrintSpace HPOS="0" VPOS="0" WIDTH="1604" HEIGHT="1056">
				<ComposedBlock ID="cblock_0" HPOS="51" VPOS="57" WIDTH="702" HEIGHT="865">
					<TextBlock ID="block_0" HPOS="51" VPOS="57" WIDTH="702" HEIGHT="865">
						<TextLine ID="line_0" HPOS="52" VPOS="57" WIDTH="648" HEIGHT="29">
							<String ID="string_0" HPOS="52" VPOS="58" WIDTH="133" HEIGHT="24" WC="0.89" CONTENT="FORESTS"/><SP WIDTH="25" VPOS="58" HPOS="185"/>
							<String ID="string_1" HPOS="210" VPOS="57" WIDTH="15" HEIGHT="24" WC="0.14" CONTENT="Hf"/><SP WIDTH="9" VPOS="57" HPOS="225"/>
							<String ID="string_2" HPOS="234" VPOS="58" WIDTH="73" HEIGHT="24" WC="0.84" CONTENT="there"/><SP WIDTH="9" VPOS="58" HPOS="307"/>
							<String ID="string_3" HPOS="316" VPOS="62" WIDTH="19" HEIGHT="20" WC="0.71" CONTENT="is"/><SP WIDTH="9" VPOS="62" HPOS="335"/>
							<String ID="string_4" HPOS="344" VPOS="64" WIDTH="49" HEIGHT="22" WC="0.95" CONTENT="any"/><SP WIDTH="9" VPOS="64" HPOS="393"/>
							<String ID="string_5" HPOS="402" VPOS="63" WIDTH="53" HEIGHT="18" WC="0.94" CONTENT="one"/><SP WIDTH="9" VPOS="63" HPOS="455"/>
							<String ID="string_6" HPOS="464" VPOS="58" WIDTH="62" HEIGHT="28" WC="0.94" CONTENT="duty"/><SP WIDTH="9" VPOS="58" HPOS="526"/>
							<String ID="string_7" HPOS="535" VPOS="58" WIDTH="83" HEIGHT="23" WC="0.94" CONTENT="which"/><SP WIDTH="10" VPOS="58" HPOS="618"/>
							<String ID="string_8" HPOS="628" VPOS="63" WIDTH="72" HEIGHT="17" WC="0.94" CONTENT="more"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="51" VPOS="97" WIDTH="652" HEIGHT="25">
							<String ID="string_9" HPOS="51" VPOS="99" WIDTH="61" HEIGHT="23" WC="0.94" CONTENT="than"/><SP WIDTH="8" VPOS="99" HPOS="112"/>
							<String ID="string_10" HPOS="120" VPOS="99" WIDTH="109" HEIGHT="23" WC="0.94" CONTENT="another"/><SP WIDTH="10" VPOS="99" HPOS="229"/>
							<String ID="string_11" HPOS="239" VPOS="104" WIDTH="40" HEIGHT="18" WC="0.94" CONTENT="we"/><SP WIDTH="10" VPOS="104" HPOS="279"/>
							<String ID="string_12" HPOS="289" VPOS="103" WIDTH="60" HEIGHT="19" WC="0.94" CONTENT="owe"/><SP WIDTH="34" VPOS="103" HPOS="349"/>
							<String ID="string_13" HPOS="383" VPOS="101" WIDTH="27" HEIGHT="20" WC="0.65" CONTENT="to"/><SP WIDTH="8" VPOS="101" HPOS="410"/>
							<String ID="string_14" HPOS="418" VPOS="103" WIDTH="44" HEIGHT="18" WC="0.89" CONTENT="out"/><SP WIDTH="11" VPOS="103" HPOS="462"/>
							<String ID="string_15" HPOS="473" VPOS="97" WIDTH="115" HEIGHT="24" WC="0.74" CONTENT="Chédren"/><SP WIDTH="9" VPOS="97" HPOS="588"/>
							<String ID="string_16" HPOS="597" VPOS="97" WIDTH="52" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="97" HPOS="649"/>
							<String ID="string_17" HPOS="659" VPOS="102" WIDTH="44" HEIGHT="20" WC="0.96" CONTENT="our"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="51" VPOS="136" WIDTH="698" HEIGHT="30">
							<String ID="string_18" HPOS="51" VPOS="138" WIDTH="136" HEIGHT="25" WC="0.52" CONTENT="chidren&#39;s"/><SP WIDTH="8" VPOS="138" HPOS="187"/>
							<String ID="string_19" HPOS="195" VPOS="138" WIDTH="116" HEIGHT="24" WC="0.93" CONTENT="children"/><SP WIDTH="10" VPOS="138" HPOS="311"/>
							<String ID="string_20" HPOS="321" VPOS="141" WIDTH="26" HEIGHT="20" WC="0.96" CONTENT="to"/><SP WIDTH="9" VPOS="141" HPOS="347"/>
							<String ID="string_21" HPOS="356" VPOS="136" WIDTH="113" HEIGHT="30" WC="0.93" CONTENT="perform"/><SP WIDTH="9" VPOS="136" HPOS="469"/>
							<String ID="string_22" HPOS="478" VPOS="141" WIDTH="24" HEIGHT="20" WC="0.86" CONTENT="at"/><SP WIDTH="10" VPOS="141" HPOS="502"/>
							<String ID="string_23" HPOS="512" VPOS="142" WIDTH="74" HEIGHT="20" WC="0.82" CONTENT="once,"/><SP WIDTH="13" VPOS="142" HPOS="586"/>
							<String ID="string_24" HPOS="599" VPOS="140" WIDTH="14" HEIGHT="20" WC="0.87" CONTENT="if"/><SP WIDTH="10" VPOS="140" HPOS="613"/>
							<String ID="string_25" HPOS="623" VPOS="141" WIDTH="18" HEIGHT="21" WC="0.83" CONTENT="is"/><SP WIDTH="10" VPOS="141" HPOS="641"/>
							<String ID="string_26" HPOS="651" VPOS="140" WIDTH="27" HEIGHT="21" WC="0.63" CONTENT="to"/><SP WIDTH="8" VPOS="140" HPOS="678"/>
							<String ID="string_27" HPOS="686" VPOS="143" WIDTH="63" HEIGHT="18" WC="0.92" CONTENT="save"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="52" VPOS="177" WIDTH="678" HEIGHT="29">
							<String ID="string_28" HPOS="52" VPOS="178" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="178" HPOS="95"/>
							<String ID="string_29" HPOS="104" VPOS="177" WIDTH="94" HEIGHT="25" WC="0.96" CONTENT="forests"/><SP WIDTH="9" VPOS="177" HPOS="198"/>
							<String ID="string_30" HPOS="207" VPOS="177" WIDTH="26" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="177" HPOS="233"/>
							<String ID="string_31" HPOS="243" VPOS="178" WIDTH="48" HEIGHT="24" WC="0.90" CONTENT="this"/><SP WIDTH="7" VPOS="178" HPOS="291"/>
							<String ID="string_32" HPOS="298" VPOS="180" WIDTH="112" HEIGHT="24" WC="0.95" CONTENT="country,"/><SP WIDTH="13" VPOS="180" HPOS="410"/>
							<String ID="string_33" HPOS="423" VPOS="177" WIDTH="35" HEIGHT="24" WC="0.84" CONTENT="for"/><SP WIDTH="12" VPOS="177" HPOS="458"/>
							<String ID="string_34" HPOS="470" VPOS="178" WIDTH="60" HEIGHT="28" WC="0.95" CONTENT="they"/><SP WIDTH="7" VPOS="178" HPOS="530"/>
							<String ID="string_35" HPOS="537" VPOS="180" WIDTH="140" HEIGHT="22" WC="0.87" CONTENT="constitute"/><SP WIDTH="10" VPOS="180" HPOS="677"/>
							<String ID="string_36" HPOS="687" VPOS="177" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="52" VPOS="217" WIDTH="681" HEIGHT="29">
							<String ID="string_37" HPOS="52" VPOS="217" WIDTH="49" HEIGHT="25" WC="0.55" CONTENT="bret"/><SP WIDTH="9" VPOS="217" HPOS="101"/>
							<String ID="string_38" HPOS="110" VPOS="218" WIDTH="53" HEIGHT="24" WC="0.90" CONTENT="and"/><SP WIDTH="9" VPOS="218" HPOS="163"/>
							<String ID="string_39" HPOS="172" VPOS="221" WIDTH="67" HEIGHT="21" WC="0.83" CONTENT="most"/><SP WIDTH="11" VPOS="221" HPOS="239"/>
							<String ID="string_40" HPOS="250" VPOS="221" WIDTH="135" HEIGHT="25" WC="0.40" CONTENT="ynporlant"/><SP WIDTH="9" VPOS="221" HPOS="385"/>
							<String ID="string_41" HPOS="394" VPOS="218" WIDTH="115" HEIGHT="24" WC="0.84" CONTENT="element"/><SP WIDTH="9" VPOS="218" HPOS="509"/>
							<String ID="string_42" HPOS="518" VPOS="223" WIDTH="23" HEIGHT="18" WC="0.40" CONTENT="mn"/><SP WIDTH="10" VPOS="223" HPOS="541"/>
							<String ID="string_43" HPOS="551" VPOS="218" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="218" HPOS="594"/>
							<String ID="string_44" HPOS="603" VPOS="222" WIDTH="130" HEIGHT="19" WC="0.69" CONTENT="conserva"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="52" VPOS="256" WIDTH="696" HEIGHT="29">
							<String ID="string_45" HPOS="52" VPOS="261" WIDTH="51" HEIGHT="21" WC="0.54" CONTENT="ton"/><SP WIDTH="9" VPOS="261" HPOS="103"/>
							<String ID="string_46" HPOS="112" VPOS="257" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="257" HPOS="139"/>
							<String ID="string_47" HPOS="149" VPOS="259" WIDTH="43" HEIGHT="23" WC="0.90" CONTENT="the"/><SP WIDTH="9" VPOS="259" HPOS="192"/>
							<String ID="string_48" HPOS="201" VPOS="259" WIDTH="97" HEIGHT="23" WC="0.56" CONTENT="natural"/><SP WIDTH="10" VPOS="259" HPOS="298"/>
							<String ID="string_49" HPOS="308" VPOS="263" WIDTH="137" HEIGHT="19" WC="0.68" CONTENT="resources"/><SP WIDTH="9" VPOS="263" HPOS="445"/>
							<String ID="string_50" HPOS="454" VPOS="256" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="256" HPOS="481"/>
							<String ID="string_51" HPOS="491" VPOS="258" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="258" HPOS="534"/>
							<String ID="string_52" HPOS="543" VPOS="260" WIDTH="108" HEIGHT="25" WC="0.94" CONTENT="country"/><SP WIDTH="20" VPOS="260" HPOS="651"/>
							<String ID="string_53" HPOS="671" VPOS="257" WIDTH="77" HEIGHT="24" WC="0.94" CONTENT="There"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="51" VPOS="297" WIDTH="690" HEIGHT="26">
							<String ID="string_54" HPOS="51" VPOS="304" WIDTH="44" HEIGHT="18" WC="0.89" CONTENT="are"/><SP WIDTH="9" VPOS="304" HPOS="95"/>
							<String ID="string_55" HPOS="104" VPOS="297" WIDTH="27" HEIGHT="25" WC="0.94" CONTENT="of"/><SP WIDTH="9" VPOS="297" HPOS="131"/>
							<String ID="string_56" HPOS="140" VPOS="304" WIDTH="95" HEIGHT="18" WC="0.95" CONTENT="course"/><SP WIDTH="10" VPOS="304" HPOS="235"/>
							<String ID="string_57" HPOS="245" VPOS="301" WIDTH="52" HEIGHT="21" WC="0.90" CONTENT="two"/><SP WIDTH="8" VPOS="301" HPOS="297"/>
							<String ID="string_58" HPOS="305" VPOS="297" WIDTH="75" HEIGHT="25" WC="0.22" CONTENT="kinks"/><SP WIDTH="9" VPOS="297" HPOS="380"/>
							<String ID="string_59" HPOS="389" VPOS="298" WIDTH="25" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="298" HPOS="414"/>
							<String ID="string_60" HPOS="424" VPOS="298" WIDTH="97" HEIGHT="24" WC="0.96" CONTENT="natural"/><SP WIDTH="10" VPOS="298" HPOS="521"/>
							<String ID="string_61" HPOS="531" VPOS="303" WIDTH="141" HEIGHT="20" WC="0.7" CONTENT="resources,"/><SP WIDTH="12" VPOS="303" HPOS="672"/>
							<String ID="string_62" HPOS="684" VPOS="299" WIDTH="57" HEIGHT="22" WC="0.94" CONTENT="One"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="52" VPOS="336" WIDTH="643" HEIGHT="30">
							<String ID="string_63" HPOS="52" VPOS="344" WIDTH="19" HEIGHT="18" WC="0.75" CONTENT="is"/><SP WIDTH="9" VPOS="344" HPOS="71"/>
							<String ID="string_64" HPOS="80" VPOS="338" WIDTH="44" HEIGHT="24" WC="0.91" CONTENT="the"/><SP WIDTH="9" VPOS="338" HPOS="124"/>
							<String ID="string_65" HPOS="133" VPOS="337" WIDTH="59" HEIGHT="25" WC="0.78" CONTENT="kand"/><SP WIDTH="10" VPOS="337" HPOS="192"/>
							<String ID="string_66" HPOS="202" VPOS="338" WIDTH="83" HEIGHT="24" WC="0.96" CONTENT="which"/><SP WIDTH="8" VPOS="338" HPOS="285"/>
							<String ID="string_67" HPOS="293" VPOS="343" WIDTH="50" HEIGHT="19" WC="0.96" CONTENT="can"/><SP WIDTH="9" VPOS="343" HPOS="343"/>
							<String ID="string_68" HPOS="352" VPOS="339" WIDTH="60" HEIGHT="27" WC="0.92" CONTENT="only"/><SP WIDTH="8" VPOS="339" HPOS="412"/>
							<String ID="string_69" HPOS="420" VPOS="338" WIDTH="35" HEIGHT="24" WC="0.95" CONTENT="be"/><SP WIDTH="10" VPOS="338" HPOS="455"/>
							<String ID="string_70" HPOS="465" VPOS="337" WIDTH="67" HEIGHT="25" WC="0.95" CONTENT="used"/><SP WIDTH="10" VPOS="337" HPOS="532"/>
							<String ID="string_71" HPOS="542" VPOS="343" WIDTH="29" HEIGHT="19" WC="0.96" CONTENT="as"/><SP WIDTH="9" VPOS="343" HPOS="571"/>
							<String ID="string_72" HPOS="580" VPOS="340" WIDTH="54" HEIGHT="26" WC="0.96" CONTENT="part"/><SP WIDTH="9" VPOS="340" HPOS="634"/>
							<String ID="string_73" HPOS="643" VPOS="336" WIDTH="27" HEIGHT="25" WC="0.88" CONTENT="af"/><SP WIDTH="10" VPOS="336" HPOS="670"/>
							<String ID="string_74" HPOS="680" VPOS="343" WIDTH="15" HEIGHT="18" WC="0.88" CONTENT="a"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="52" VPOS="377" WIDTH="701" HEIGHT="30">
							<String ID="string_75" HPOS="52" VPOS="384" WIDTH="110" HEIGHT="23" WC="0.95" CONTENT="process"/><SP WIDTH="8" VPOS="384" HPOS="162"/>
							<String ID="string_76" HPOS="170" VPOS="378" WIDTH="28" HEIGHT="23" WC="0.93" CONTENT="of"/><SP WIDTH="8" VPOS="378" HPOS="198"/>
							<String ID="string_77" HPOS="206" VPOS="378" WIDTH="157" HEIGHT="27" WC="0.0" CONTENT="exhaustica,"/><SP WIDTH="12" VPOS="378" HPOS="363"/>
							<String ID="string_78" HPOS="375" VPOS="379" WIDTH="47" HEIGHT="22" WC="0.81" CONTENT="thus"/><SP WIDTH="9" VPOS="379" HPOS="422"/>
							<String ID="string_79" HPOS="431" VPOS="383" WIDTH="19" HEIGHT="19" WC="0.57" CONTENT="1s"/><SP WIDTH="30" VPOS="383" HPOS="450"/>
							<String ID="string_80" HPOS="480" VPOS="383" WIDTH="33" HEIGHT="19" WC="0.57" CONTENT="ue"/><SP WIDTH="9" VPOS="383" HPOS="513"/>
							<String ID="string_81" HPOS="522" VPOS="377" WIDTH="27" HEIGHT="24" WC="0.93" CONTENT="of"/><SP WIDTH="10" VPOS="377" HPOS="549"/>
							<String ID="string_82" HPOS="559" VPOS="382" WIDTH="85" HEIGHT="21" WC="0.88" CONTENT="mines,"/><SP WIDTH="12" VPOS="382" HPOS="644"/>
							<String ID="string_83" HPOS="656" VPOS="378" WIDTH="97" HEIGHT="23" WC="0.90" CONTENT="natural"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="51" VPOS="417" WIDTH="668" HEIGHT="31">
							<String ID="string_84" HPOS="51" VPOS="419" WIDTH="32" HEIGHT="24" WC="0.65" CONTENT="of"/><SP WIDTH="10" VPOS="419" HPOS="83"/>
							<String ID="string_85" HPOS="93" VPOS="418" WIDTH="51" HEIGHT="25" WC="0.94" CONTENT="and"/><SP WIDTH="10" VPOS="418" HPOS="144"/>
							<String ID="string_86" HPOS="154" VPOS="423" WIDTH="50" HEIGHT="25" WC="0.94" CONTENT="gas"/><SP WIDTH="8" VPOS="423" HPOS="204"/>
							<String ID="string_87" HPOS="212" VPOS="419" WIDTH="76" HEIGHT="24" WC="0.74" CONTENT="wells"/><SP WIDTH="12" VPOS="419" HPOS="288"/>
							<String ID="string_88" HPOS="300" VPOS="418" WIDTH="52" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="11" VPOS="418" HPOS="352"/>
							<String ID="string_89" HPOS="363" VPOS="418" WIDTH="42" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="418" HPOS="405"/>
							<String ID="string_90" HPOS="415" VPOS="417" WIDTH="47" HEIGHT="24" WC="0.58" CONTENT="lke."/><SP WIDTH="22" VPOS="417" HPOS="462"/>
							<String ID="string_91" HPOS="484" VPOS="417" WIDTH="47" HEIGHT="24" WC="0.93" CONTENT="The"/><SP WIDTH="10" VPOS="417" HPOS="531"/>
							<String ID="string_92" HPOS="541" VPOS="417" WIDTH="78" HEIGHT="24" WC="0.84" CONTENT="other"/><SP WIDTH="12" VPOS="417" HPOS="619"/>
							<String ID="string_93" HPOS="631" VPOS="418" WIDTH="52" HEIGHT="23" WC="0.94" CONTENT="and"/><SP WIDTH="9" VPOS="418" HPOS="683"/>
							<String ID="string_94" HPOS="692" VPOS="417" WIDTH="27" HEIGHT="24" WC="0.92" CONTENT="at"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="51" VPOS="457" WIDTH="607" HEIGHT="30">
							<String ID="string_95" HPOS="51" VPOS="464" WIDTH="95" HEIGHT="18" WC="0.85" CONTENT="course"/><SP WIDTH="10" VPOS="464" HPOS="146"/>
							<String ID="string_96" HPOS="156" VPOS="458" WIDTH="137" HEIGHT="29" WC="0.34" CONTENT="ultimately"/><SP WIDTH="9" VPOS="458" HPOS="293"/>
							<String ID="string_97" HPOS="302" VPOS="458" WIDTH="33" HEIGHT="27" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="458" HPOS="335"/>
							<String ID="string_98" HPOS="344" VPOS="457" WIDTH="34" HEIGHT="25" WC="0.55" CONTENT="fac"/><SP WIDTH="11" VPOS="457" HPOS="378"/>
							<String ID="string_99" HPOS="389" VPOS="458" WIDTH="43" HEIGHT="24" WC="0.55" CONTENT="the"/><SP WIDTH="10" VPOS="458" HPOS="432"/>
							<String ID="string_100" HPOS="442" VPOS="460" WIDTH="67" HEIGHT="22" WC="0.93" CONTENT="most"/><SP WIDTH="10" VPOS="460" HPOS="509"/>
							<String ID="string_101" HPOS="519" VPOS="460" WIDTH="139" HEIGHT="26" WC="0.66" CONTENT="mportant"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="52" VPOS="497" WIDTH="689" HEIGHT="29">
							<String ID="string_102" HPOS="52" VPOS="497" WIDTH="118" HEIGHT="25" WC="0.53" CONTENT="includes"/><SP WIDTH="9" VPOS="497" HPOS="170"/>
							<String ID="string_103" HPOS="179" VPOS="498" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="498" HPOS="223"/>
							<String ID="string_104" HPOS="232" VPOS="503" WIDTH="138" HEIGHT="19" WC="0.93" CONTENT="resources"/><SP WIDTH="9" VPOS="503" HPOS="370"/>
							<String ID="string_105" HPOS="379" VPOS="499" WIDTH="83" HEIGHT="22" WC="0.89" CONTENT="which"/><SP WIDTH="8" VPOS="499" HPOS="462"/>
							<String ID="string_106" HPOS="470" VPOS="503" WIDTH="51" HEIGHT="18" WC="0.95" CONTENT="can"/><SP WIDTH="9" VPOS="503" HPOS="521"/>
							<String ID="string_107" HPOS="530" VPOS="498" WIDTH="35" HEIGHT="24" WC="0.95" CONTENT="be"/><SP WIDTH="9" VPOS="498" HPOS="565"/>
							<String ID="string_108" HPOS="574" VPOS="497" WIDTH="134" HEIGHT="29" WC="0.94" CONTENT="improved"/><SP WIDTH="10" VPOS="497" HPOS="708"/>
							<String ID="string_109" HPOS="718" VPOS="502" WIDTH="23" HEIGHT="18" WC="0.93" CONTENT="in"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="52" VPOS="536" WIDTH="654" HEIGHT="30">
							<String ID="string_110" HPOS="52" VPOS="538" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="538" HPOS="95"/>
							<String ID="string_111" HPOS="105" VPOS="543" WIDTH="110" HEIGHT="23" WC="0.95" CONTENT="process"/><SP WIDTH="8" VPOS="543" HPOS="215"/>
							<String ID="string_112" HPOS="223" VPOS="536" WIDTH="28" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="8" VPOS="536" HPOS="251"/>
							<String ID="string_113" HPOS="259" VPOS="542" WIDTH="63" HEIGHT="20" WC="0.96" CONTENT="wise"/><SP WIDTH="9" VPOS="542" HPOS="322"/>
							<String ID="string_114" HPOS="331" VPOS="543" WIDTH="52" HEIGHT="21" WC="0.75" CONTENT="use:"/><SP WIDTH="12" VPOS="543" HPOS="383"/>
							<String ID="string_115" HPOS="395" VPOS="537" WIDTH="44" HEIGHT="24" WC="0.91" CONTENT="the"/><SP WIDTH="8" VPOS="537" HPOS="439"/>
							<String ID="string_116" HPOS="447" VPOS="538" WIDTH="51" HEIGHT="25" WC="0.50" CONTENT="sai,"/><SP WIDTH="13" VPOS="538" HPOS="498"/>
							<String ID="string_117" HPOS="511" VPOS="537" WIDTH="42" HEIGHT="24" WC="0.87" CONTENT="the"/><SP WIDTH="10" VPOS="537" HPOS="553"/>
							<String ID="string_118" HPOS="563" VPOS="541" WIDTH="79" HEIGHT="22" WC="0.30" CONTENT="tivars,"/><SP WIDTH="11" VPOS="541" HPOS="642"/>
							<String ID="string_119" HPOS="653" VPOS="538" WIDTH="53" HEIGHT="23" WC="0.95" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="52" VPOS="577" WIDTH="616" HEIGHT="29">
							<String ID="string_120" HPOS="52" VPOS="579" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="579" HPOS="96"/>
							<String ID="string_121" HPOS="106" VPOS="577" WIDTH="94" HEIGHT="25" WC="0.85" CONTENT="forests"/><SP WIDTH="8" VPOS="577" HPOS="200"/>
							<String ID="string_122" HPOS="208" VPOS="583" WIDTH="78" HEIGHT="19" WC="0.95" CONTENT="come"/><SP WIDTH="10" VPOS="583" HPOS="286"/>
							<String ID="string_123" HPOS="296" VPOS="577" WIDTH="81" HEIGHT="25" WC="0.93" CONTENT="under"/><SP WIDTH="11" VPOS="577" HPOS="377"/>
							<String ID="string_124" HPOS="388" VPOS="578" WIDTH="47" HEIGHT="23" WC="0.96" CONTENT="this"/><SP WIDTH="9" VPOS="578" HPOS="435"/>
							<String ID="string_125" HPOS="444" VPOS="578" WIDTH="70" HEIGHT="23" WC="0.80" CONTENT="head."/><SP WIDTH="18" VPOS="578" HPOS="514"/>
							<String ID="string_126" HPOS="532" VPOS="578" WIDTH="51" HEIGHT="28" WC="0.96" CONTENT="Any"/><SP WIDTH="9" VPOS="578" HPOS="583"/>
							<String ID="string_127" HPOS="592" VPOS="577" WIDTH="76" HEIGHT="29" WC="0.80" CONTENT="really"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="52" VPOS="617" WIDTH="686" HEIGHT="29">
							<String ID="string_128" HPOS="52" VPOS="617" WIDTH="112" HEIGHT="25" WC="0.59" CONTENT="chalized"/><SP WIDTH="10" VPOS="617" HPOS="164"/>
							<String ID="string_129" HPOS="174" VPOS="621" WIDTH="87" HEIGHT="21" WC="0.91" CONTENT="nation"/><SP WIDTH="9" VPOS="621" HPOS="261"/>
							<String ID="string_130" HPOS="270" VPOS="618" WIDTH="46" HEIGHT="25" WC="0.74" CONTENT="will"/><SP WIDTH="9" VPOS="618" HPOS="316"/>
							<String ID="string_131" HPOS="325" VPOS="623" WIDTH="32" HEIGHT="19" WC="0.63" CONTENT="so"/><SP WIDTH="8" VPOS="623" HPOS="357"/>
							<String ID="string_132" HPOS="365" VPOS="624" WIDTH="47" HEIGHT="17" WC="0.91" CONTENT="use"/><SP WIDTH="10" VPOS="624" HPOS="412"/>
							<String ID="string_133" HPOS="422" VPOS="618" WIDTH="30" HEIGHT="24" WC="0.93" CONTENT="all"/><SP WIDTH="10" VPOS="618" HPOS="452"/>
							<String ID="string_134" HPOS="462" VPOS="617" WIDTH="26" HEIGHT="25" WC="0.95" CONTENT="of"/><SP WIDTH="11" VPOS="617" HPOS="488"/>
							<String ID="string_135" HPOS="499" VPOS="618" WIDTH="75" HEIGHT="24" WC="0.95" CONTENT="these"/><SP WIDTH="10" VPOS="618" HPOS="574"/>
							<String ID="string_136" HPOS="584" VPOS="619" WIDTH="71" HEIGHT="22" WC="0.93" CONTENT="three"/><SP WIDTH="10" VPOS="619" HPOS="655"/>
							<String ID="string_137" HPOS="665" VPOS="620" WIDTH="73" HEIGHT="26" WC="0.89" CONTENT="great"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="52" VPOS="657" WIDTH="617" HEIGHT="25">
							<String ID="string_138" HPOS="52" VPOS="658" WIDTH="111" HEIGHT="24" WC="0.63" CONTENT="national"/><SP WIDTH="10" VPOS="658" HPOS="163"/>
							<String ID="string_139" HPOS="173" VPOS="661" WIDTH="85" HEIGHT="21" WC="0.95" CONTENT="assets"/><SP WIDTH="10" VPOS="661" HPOS="258"/>
							<String ID="string_140" HPOS="268" VPOS="658" WIDTH="51" HEIGHT="24" WC="0.95" CONTENT="that"/><SP WIDTH="11" VPOS="658" HPOS="319"/>
							<String ID="string_141" HPOS="330" VPOS="660" WIDTH="42" HEIGHT="21" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="660" HPOS="372"/>
							<String ID="string_142" HPOS="382" VPOS="660" WIDTH="87" HEIGHT="22" WC="0.93" CONTENT="nation"/><SP WIDTH="8" VPOS="660" HPOS="469"/>
							<String ID="string_143" HPOS="477" VPOS="657" WIDTH="46" HEIGHT="25" WC="0.96" CONTENT="will"/><SP WIDTH="10" VPOS="657" HPOS="523"/>
							<String ID="string_144" HPOS="533" VPOS="658" WIDTH="67" HEIGHT="23" WC="0.96" CONTENT="have"/><SP WIDTH="10" VPOS="658" HPOS="600"/>
							<String ID="string_145" HPOS="610" VPOS="657" WIDTH="59" HEIGHT="24" WC="0.72" CONTENT="ther"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="52" VPOS="696" WIDTH="679" HEIGHT="27">
							<String ID="string_146" HPOS="52" VPOS="697" WIDTH="97" HEIGHT="25" WC="0.90" CONTENT="benefit"/><SP WIDTH="10" VPOS="697" HPOS="149"/>
							<String ID="string_147" HPOS="159" VPOS="703" WIDTH="23" HEIGHT="18" WC="0.89" CONTENT="in"/><SP WIDTH="10" VPOS="703" HPOS="182"/>
							<String ID="string_148" HPOS="192" VPOS="699" WIDTH="43" HEIGHT="23" WC="0.89" CONTENT="the"/><SP WIDTH="10" VPOS="699" HPOS="235"/>
							<String ID="string_149" HPOS="245" VPOS="698" WIDTH="81" HEIGHT="24" WC="0.80" CONTENT="future"/><SP WIDTH="19" VPOS="698" HPOS="326"/>
							<String ID="string_150" HPOS="345" VPOS="699" WIDTH="55" HEIGHT="23" WC="0.88" CONTENT="Just"/><SP WIDTH="11" VPOS="699" HPOS="400"/>
							<String ID="string_151" HPOS="411" VPOS="703" WIDTH="29" HEIGHT="18" WC="0.85" CONTENT="as"/><SP WIDTH="8" VPOS="703" HPOS="440"/>
							<String ID="string_152" HPOS="448" VPOS="703" WIDTH="15" HEIGHT="19" WC="0.85" CONTENT="a"/><SP WIDTH="10" VPOS="703" HPOS="463"/>
							<String ID="string_153" HPOS="473" VPOS="697" WIDTH="95" HEIGHT="26" WC="0.68" CONTENT="farmer,"/><SP WIDTH="12" VPOS="697" HPOS="568"/>
							<String ID="string_154" HPOS="580" VPOS="696" WIDTH="62" HEIGHT="25" WC="0.68" CONTENT="after"/><SP WIDTH="11" VPOS="696" HPOS="642"/>
							<String ID="string_155" HPOS="653" VPOS="697" WIDTH="30" HEIGHT="24" WC="0.92" CONTENT="all"/><SP WIDTH="10" VPOS="697" HPOS="683"/>
							<String ID="string_156" HPOS="693" VPOS="698" WIDTH="38" HEIGHT="23" WC="0.72" CONTENT="his"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="52" VPOS="736" WIDTH="681" HEIGHT="33">
							<String ID="string_157" HPOS="52" VPOS="737" WIDTH="41" HEIGHT="24" WC="0.72" CONTENT="lite"/><SP WIDTH="9" VPOS="737" HPOS="93"/>
							<String ID="string_158" HPOS="102" VPOS="737" WIDTH="103" HEIGHT="32" WC="0.95" CONTENT="making"/><SP WIDTH="11" VPOS="737" HPOS="205"/>
							<String ID="string_159" HPOS="216" VPOS="738" WIDTH="37" HEIGHT="24" WC="0.92" CONTENT="his"/><SP WIDTH="8" VPOS="738" HPOS="253"/>
							<String ID="string_160" HPOS="261" VPOS="738" WIDTH="73" HEIGHT="29" WC="0.88" CONTENT="living"/><SP WIDTH="11" VPOS="738" HPOS="334"/>
							<String ID="string_161" HPOS="345" VPOS="738" WIDTH="64" HEIGHT="23" WC="0.93" CONTENT="from"/><SP WIDTH="10" VPOS="738" HPOS="409"/>
							<String ID="string_162" HPOS="419" VPOS="738" WIDTH="36" HEIGHT="23" WC="0.92" CONTENT="his"/><SP WIDTH="10" VPOS="738" HPOS="455"/>
							<String ID="string_163" HPOS="465" VPOS="736" WIDTH="66" HEIGHT="28" WC="0.82" CONTENT="farm,"/><SP WIDTH="12" VPOS="736" HPOS="531"/>
							<String ID="string_164" HPOS="543" VPOS="738" WIDTH="50" HEIGHT="26" WC="0.90" CONTENT="will"/><SP WIDTH="12" VPOS="738" HPOS="593"/>
							<String ID="string_165" HPOS="605" VPOS="736" WIDTH="14" HEIGHT="23" WC="0.87" CONTENT="if"/><SP WIDTH="11" VPOS="736" HPOS="619"/>
							<String ID="string_166" HPOS="630" VPOS="737" WIDTH="33" HEIGHT="25" WC="0.87" CONTENT="he"/><SP WIDTH="9" VPOS="737" HPOS="663"/>
							<String ID="string_167" HPOS="672" VPOS="743" WIDTH="19" HEIGHT="18" WC="0.36" CONTENT="ts"/><SP WIDTH="9" VPOS="743" HPOS="691"/>
							<String ID="string_168" HPOS="700" VPOS="742" WIDTH="33" HEIGHT="19" WC="0.89" CONTENT="an"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="51" VPOS="777" WIDTH="648" HEIGHT="29">
							<String ID="string_169" HPOS="51" VPOS="781" WIDTH="89" HEIGHT="25" WC="0.53" CONTENT="expert"/><SP WIDTH="11" VPOS="781" HPOS="140"/>
							<String ID="string_170" HPOS="151" VPOS="777" WIDTH="95" HEIGHT="28" WC="0.73" CONTENT="farme:"/><SP WIDTH="13" VPOS="777" HPOS="246"/>
							<String ID="string_171" HPOS="259" VPOS="778" WIDTH="74" HEIGHT="24" WC="0.93" CONTENT="leave"/><SP WIDTH="9" VPOS="778" HPOS="333"/>
							<String ID="string_172" HPOS="342" VPOS="781" WIDTH="14" HEIGHT="20" WC="0.51" CONTENT="il"/><SP WIDTH="10" VPOS="781" HPOS="356"/>
							<String ID="string_173" HPOS="366" VPOS="783" WIDTH="29" HEIGHT="18" WC="0.87" CONTENT="as"/><SP WIDTH="9" VPOS="783" HPOS="395"/>
							<String ID="string_174" HPOS="404" VPOS="783" WIDTH="33" HEIGHT="19" WC="0.90" CONTENT="an"/><SP WIDTH="9" VPOS="783" HPOS="437"/>
							<String ID="string_175" HPOS="446" VPOS="781" WIDTH="71" HEIGHT="21" WC="0.57" CONTENT="assel"/><SP WIDTH="9" VPOS="781" HPOS="517"/>
							<String ID="string_176" HPOS="526" VPOS="777" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="777" HPOS="552"/>
							<String ID="string_177" HPOS="563" VPOS="777" WIDTH="136" HEIGHT="24" WC="0.95" CONTENT="increased"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="53" VPOS="817" WIDTH="675" HEIGHT="27">
							<String ID="string_178" HPOS="53" VPOS="819" WIDTH="74" HEIGHT="24" WC="0.94" CONTENT="value"/><SP WIDTH="10" VPOS="819" HPOS="127"/>
							<String ID="string_179" HPOS="137" VPOS="821" WIDTH="27" HEIGHT="21" WC="0.92" CONTENT="to"/><SP WIDTH="8" VPOS="821" HPOS="164"/>
							<String ID="string_180" HPOS="172" VPOS="818" WIDTH="38" HEIGHT="24" WC="0.88" CONTENT="his"/><SP WIDTH="8" VPOS="818" HPOS="210"/>
							<String ID="string_181" HPOS="218" VPOS="823" WIDTH="52" HEIGHT="21" WC="0.73" CONTENT="son,"/><SP WIDTH="13" VPOS="823" HPOS="270"/>
							<String ID="string_182" HPOS="283" VPOS="823" WIDTH="32" HEIGHT="19" WC="0.74" CONTENT="so"/><SP WIDTH="8" VPOS="823" HPOS="315"/>
							<String ID="string_183" HPOS="323" VPOS="823" WIDTH="41" HEIGHT="19" WC="0.92" CONTENT="we"/><SP WIDTH="9" VPOS="823" HPOS="364"/>
							<String ID="string_184" HPOS="373" VPOS="817" WIDTH="95" HEIGHT="25" WC="0.74" CONTENT="should"/><SP WIDTH="9" VPOS="817" HPOS="468"/>
							<String ID="string_185" HPOS="477" VPOS="818" WIDTH="75" HEIGHT="23" WC="0.95" CONTENT="leave"/><SP WIDTH="9" VPOS="818" HPOS="552"/>
							<String ID="string_186" HPOS="561" VPOS="823" WIDTH="44" HEIGHT="18" WC="0.96" CONTENT="our"/><SP WIDTH="12" VPOS="823" HPOS="605"/>
							<String ID="string_187" HPOS="617" VPOS="819" WIDTH="111" HEIGHT="22" WC="0.96" CONTENT="national"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="52" VPOS="856" WIDTH="652" HEIGHT="27">
							<String ID="string_188" HPOS="52" VPOS="858" WIDTH="106" HEIGHT="24" WC="0.92" CONTENT="domain"/><SP WIDTH="10" VPOS="858" HPOS="158"/>
							<String ID="string_189" HPOS="168" VPOS="861" WIDTH="26" HEIGHT="21" WC="0.94" CONTENT="to"/><SP WIDTH="9" VPOS="861" HPOS="194"/>
							<String ID="string_190" HPOS="203" VPOS="864" WIDTH="44" HEIGHT="18" WC="0.91" CONTENT="out"/><SP WIDTH="11" VPOS="864" HPOS="247"/>
							<String ID="string_191" HPOS="258" VPOS="859" WIDTH="119" HEIGHT="24" WC="0.15" CONTENT="children"/><SP WIDTH="13" VPOS="859" HPOS="377"/>
							<String ID="string_192" HPOS="390" VPOS="857" WIDTH="136" HEIGHT="25" WC="0.78" CONTENT="increased"/><SP WIDTH="10" VPOS="857" HPOS="526"/>
							<String ID="string_193" HPOS="536" VPOS="862" WIDTH="24" HEIGHT="18" WC="0.95" CONTENT="in"/><SP WIDTH="9" VPOS="862" HPOS="560"/>
							<String ID="string_194" HPOS="569" VPOS="858" WIDTH="74" HEIGHT="23" WC="0.91" CONTENT="value"/><SP WIDTH="9" VPOS="858" HPOS="643"/>
							<String ID="string_195" HPOS="652" VPOS="856" WIDTH="52" HEIGHT="25" WC="0.96" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="52" VPOS="901" WIDTH="184" HEIGHT="21">
							<String ID="string_196" HPOS="52" VPOS="901" WIDTH="45" HEIGHT="21" WC="0.56" CONTENT="not"/><SP WIDTH="10" VPOS="901" HPOS="97"/>
							<String ID="string_197" HPOS="107" VPOS="903" WIDTH="71" HEIGHT="19" WC="0.56" CONTENT="warn"/><SP WIDTH="8" VPOS="903" HPOS="178"/>
							<String ID="string_198" HPOS="186" VPOS="901" WIDTH="50" HEIGHT="21" WC="0.69" CONTENT="out"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="851" VPOS="56" WIDTH="703" HEIGHT="950">
					<TextBlock ID="block_1" HPOS="851" VPOS="56" WIDTH="703" HEIGHT="950">
						<TextLine ID="line_22" HPOS="856" VPOS="56" WIDTH="587" HEIGHT="30">
							<String ID="string_199" HPOS="856" VPOS="57" WIDTH="48" HEIGHT="24" WC="0.95" CONTENT="The"/><SP WIDTH="8" VPOS="57" HPOS="904"/>
							<String ID="string_200" HPOS="912" VPOS="62" WIDTH="65" HEIGHT="19" WC="0.96" CONTENT="case"/><SP WIDTH="9" VPOS="62" HPOS="977"/>
							<String ID="string_201" HPOS="986" VPOS="61" WIDTH="20" HEIGHT="19" WC="0.67" CONTENT="ts"/><SP WIDTH="8" VPOS="61" HPOS="1006"/>
							<String ID="string_202" HPOS="1014" VPOS="57" WIDTH="87" HEIGHT="23" WC="0.7" CONTENT="simdar"/><SP WIDTH="11" VPOS="57" HPOS="1101"/>
							<String ID="string_203" HPOS="1112" VPOS="62" WIDTH="23" HEIGHT="17" WC="0.94" CONTENT="in"/><SP WIDTH="10" VPOS="62" HPOS="1135"/>
							<String ID="string_204" HPOS="1145" VPOS="57" WIDTH="82" HEIGHT="29" WC="0.96" CONTENT="Puget"/><SP WIDTH="11" VPOS="57" HPOS="1227"/>
							<String ID="string_205" HPOS="1238" VPOS="56" WIDTH="89" HEIGHT="24" WC="0.95" CONTENT="Sound"/><SP WIDTH="18" VPOS="56" HPOS="1327"/>
							<String ID="string_206" HPOS="1345" VPOS="57" WIDTH="45" HEIGHT="23" WC="0.84" CONTENT="But"/><SP WIDTH="10" VPOS="57" HPOS="1390"/>
							<String ID="string_207" HPOS="1400" VPOS="57" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_23" HPOS="851" VPOS="97" WIDTH="618" HEIGHT="29">
							<String ID="string_208" HPOS="851" VPOS="97" WIDTH="119" HEIGHT="28" WC="0.26" CONTENT="peoblem"/><SP WIDTH="10" VPOS="97" HPOS="970"/>
							<String ID="string_209" HPOS="980" VPOS="103" WIDTH="18" HEIGHT="17" WC="0.87" CONTENT="is"/><SP WIDTH="8" VPOS="103" HPOS="998"/>
							<String ID="string_210" HPOS="1006" VPOS="100" WIDTH="72" HEIGHT="25" WC="0.52" CONTENT="Quile"/><SP WIDTH="9" VPOS="100" HPOS="1078"/>
							<String ID="string_211" HPOS="1087" VPOS="102" WIDTH="30" HEIGHT="19" WC="0.95" CONTENT="as"/><SP WIDTH="8" VPOS="102" HPOS="1117"/>
							<String ID="string_212" HPOS="1125" VPOS="102" WIDTH="118" HEIGHT="24" WC="0.95" CONTENT="pressing"/><SP WIDTH="10" VPOS="102" HPOS="1243"/>
							<String ID="string_213" HPOS="1253" VPOS="102" WIDTH="23" HEIGHT="17" WC="0.89" CONTENT="in"/><SP WIDTH="10" VPOS="102" HPOS="1276"/>
							<String ID="string_214" HPOS="1286" VPOS="97" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="97" HPOS="1329"/>
							<String ID="string_215" HPOS="1339" VPOS="99" WIDTH="130" HEIGHT="21" WC="0.33" CONTENT="mierstate"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="851" VPOS="135" WIDTH="683" HEIGHT="26">
							<String ID="string_216" HPOS="851" VPOS="140" WIDTH="94" HEIGHT="21" WC="0.95" CONTENT="waters"/><SP WIDTH="8" VPOS="140" HPOS="945"/>
							<String ID="string_217" HPOS="953" VPOS="136" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="136" HPOS="979"/>
							<String ID="string_218" HPOS="990" VPOS="137" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="11" VPOS="137" HPOS="1033"/>
							<String ID="string_219" HPOS="1044" VPOS="136" WIDTH="90" HEIGHT="25" WC="0.96" CONTENT="United"/><SP WIDTH="12" VPOS="136" HPOS="1134"/>
							<String ID="string_220" HPOS="1146" VPOS="137" WIDTH="85" HEIGHT="23" WC="0.91" CONTENT="States."/><SP WIDTH="21" VPOS="137" HPOS="1231"/>
							<String ID="string_221" HPOS="1252" VPOS="136" WIDTH="47" HEIGHT="24" WC="0.94" CONTENT="The"/><SP WIDTH="9" VPOS="136" HPOS="1299"/>
							<String ID="string_222" HPOS="1308" VPOS="137" WIDTH="101" HEIGHT="23" WC="0.90" CONTENT="salmon"/><SP WIDTH="9" VPOS="137" HPOS="1409"/>
							<String ID="string_223" HPOS="1418" VPOS="135" WIDTH="116" HEIGHT="25" WC="0.18" CONTENT="fisheces"/>
						</TextLine>
						<TextLine ID="line_25" HPOS="851" VPOS="175" WIDTH="654" HEIGHT="26">
							<String ID="string_224" HPOS="851" VPOS="176" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="176" HPOS="877"/>
							<String ID="string_225" HPOS="888" VPOS="178" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="178" HPOS="931"/>
							<String ID="string_226" HPOS="940" VPOS="177" WIDTH="136" HEIGHT="24" WC="0.95" CONTENT="Columbia"/><SP WIDTH="9" VPOS="177" HPOS="1076"/>
							<String ID="string_227" HPOS="1085" VPOS="177" WIDTH="67" HEIGHT="23" WC="0.95" CONTENT="River"/><SP WIDTH="12" VPOS="177" HPOS="1152"/>
							<String ID="string_228" HPOS="1164" VPOS="182" WIDTH="44" HEIGHT="19" WC="0.70" CONTENT="ara"/><SP WIDTH="8" VPOS="182" HPOS="1208"/>
							<String ID="string_229" HPOS="1216" VPOS="182" WIDTH="61" HEIGHT="18" WC="0.96" CONTENT="now"/><SP WIDTH="8" VPOS="182" HPOS="1277"/>
							<String ID="string_230" HPOS="1285" VPOS="176" WIDTH="45" HEIGHT="24" WC="0.95" CONTENT="but"/><SP WIDTH="9" VPOS="176" HPOS="1330"/>
							<String ID="string_231" HPOS="1339" VPOS="181" WIDTH="15" HEIGHT="19" WC="0.94" CONTENT="a"/><SP WIDTH="10" VPOS="181" HPOS="1354"/>
							<String ID="string_232" HPOS="1364" VPOS="175" WIDTH="106" HEIGHT="25" WC="0.90" CONTENT="fraction"/><SP WIDTH="9" VPOS="175" HPOS="1470"/>
							<String ID="string_233" HPOS="1479" VPOS="176" WIDTH="26" HEIGHT="23" WC="0.79" CONTENT="af"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="851" VPOS="215" WIDTH="671" HEIGHT="31">
							<String ID="string_234" HPOS="851" VPOS="217" WIDTH="68" HEIGHT="24" WC="0.64" CONTENT="what"/><SP WIDTH="10" VPOS="217" HPOS="919"/>
							<String ID="string_235" HPOS="929" VPOS="218" WIDTH="60" HEIGHT="28" WC="0.95" CONTENT="they"/><SP WIDTH="8" VPOS="218" HPOS="989"/>
							<String ID="string_236" HPOS="997" VPOS="222" WIDTH="70" HEIGHT="19" WC="0.95" CONTENT="were"/><SP WIDTH="10" VPOS="222" HPOS="1067"/>
							<String ID="string_237" HPOS="1077" VPOS="219" WIDTH="95" HEIGHT="24" WC="0.96" CONTENT="twenty"/><SP WIDTH="11" VPOS="219" HPOS="1172"/>
							<String ID="string_238" HPOS="1183" VPOS="215" WIDTH="48" HEIGHT="25" WC="0.95" CONTENT="five"/><SP WIDTH="10" VPOS="215" HPOS="1231"/>
							<String ID="string_239" HPOS="1241" VPOS="221" WIDTH="74" HEIGHT="23" WC="0.29" CONTENT="years"/><SP WIDTH="9" VPOS="221" HPOS="1315"/>
							<String ID="string_240" HPOS="1324" VPOS="221" WIDTH="56" HEIGHT="24" WC="0.55" CONTENT="ago,"/><SP WIDTH="13" VPOS="221" HPOS="1380"/>
							<String ID="string_241" HPOS="1393" VPOS="216" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="and"/><SP WIDTH="10" VPOS="216" HPOS="1445"/>
							<String ID="string_242" HPOS="1455" VPOS="217" WIDTH="67" HEIGHT="23" WC="0.87" CONTENT="what"/>
						</TextLine>
						<TextLine ID="line_27" HPOS="851" VPOS="256" WIDTH="545" HEIGHT="29">
							<String ID="string_243" HPOS="851" VPOS="257" WIDTH="61" HEIGHT="28" WC="0.96" CONTENT="they"/><SP WIDTH="8" VPOS="257" HPOS="912"/>
							<String ID="string_244" HPOS="920" VPOS="257" WIDTH="88" HEIGHT="23" WC="0.95" CONTENT="would"/><SP WIDTH="10" VPOS="257" HPOS="1008"/>
							<String ID="string_245" HPOS="1018" VPOS="256" WIDTH="34" HEIGHT="24" WC="0.96" CONTENT="be"/><SP WIDTH="9" VPOS="256" HPOS="1052"/>
							<String ID="string_246" HPOS="1061" VPOS="262" WIDTH="61" HEIGHT="18" WC="0.96" CONTENT="now"/><SP WIDTH="9" VPOS="262" HPOS="1122"/>
							<String ID="string_247" HPOS="1131" VPOS="256" WIDTH="14" HEIGHT="24" WC="0.94" CONTENT="if"/><SP WIDTH="10" VPOS="256" HPOS="1145"/>
							<String ID="string_248" HPOS="1155" VPOS="257" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="11" VPOS="257" HPOS="1198"/>
							<String ID="string_249" HPOS="1209" VPOS="257" WIDTH="91" HEIGHT="23" WC="0.15" CONTENT="Untied"/><SP WIDTH="11" VPOS="257" HPOS="1300"/>
							<String ID="string_250" HPOS="1311" VPOS="257" WIDTH="85" HEIGHT="23" WC="0.96" CONTENT="States"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="851" VPOS="295" WIDTH="691" HEIGHT="31">
							<String ID="string_251" HPOS="851" VPOS="298" WIDTH="175" HEIGHT="23" WC="0.94" CONTENT="Government"/><SP WIDTH="10" VPOS="298" HPOS="1026"/>
							<String ID="string_252" HPOS="1036" VPOS="296" WIDTH="52" HEIGHT="25" WC="0.94" CONTENT="had"/><SP WIDTH="10" VPOS="296" HPOS="1088"/>
							<String ID="string_253" HPOS="1098" VPOS="299" WIDTH="78" HEIGHT="21" WC="0.92" CONTENT="taken"/><SP WIDTH="8" VPOS="299" HPOS="1176"/>
							<String ID="string_254" HPOS="1184" VPOS="296" WIDTH="134" HEIGHT="29" WC="0.91" CONTENT="compiete"/><SP WIDTH="10" VPOS="296" HPOS="1318"/>
							<String ID="string_255" HPOS="1328" VPOS="296" WIDTH="98" HEIGHT="30" WC="0.96" CONTENT="charge"/><SP WIDTH="9" VPOS="296" HPOS="1426"/>
							<String ID="string_256" HPOS="1435" VPOS="295" WIDTH="27" HEIGHT="24" WC="0.88" CONTENT="of"/><SP WIDTH="10" VPOS="295" HPOS="1462"/>
							<String ID="string_257" HPOS="1472" VPOS="297" WIDTH="70" HEIGHT="22" WC="0.96" CONTENT="them"/>
						</TextLine>
						<TextLine ID="line_29" HPOS="852" VPOS="336" WIDTH="689" HEIGHT="30">
							<String ID="string_258" HPOS="852" VPOS="337" WIDTH="32" HEIGHT="28" WC="0.96" CONTENT="by"/><SP WIDTH="10" VPOS="337" HPOS="884"/>
							<String ID="string_259" HPOS="894" VPOS="339" WIDTH="158" HEIGHT="27" WC="0.95" CONTENT="intervening"/><SP WIDTH="10" VPOS="339" HPOS="1052"/>
							<String ID="string_260" HPOS="1062" VPOS="337" WIDTH="123" HEIGHT="24" WC="0.88" CONTENT="between"/><SP WIDTH="9" VPOS="337" HPOS="1185"/>
							<String ID="string_261" HPOS="1194" VPOS="337" WIDTH="108" HEIGHT="29" WC="0.68" CONTENT="Cxegon"/><SP WIDTH="8" VPOS="337" HPOS="1302"/>
							<String ID="string_262" HPOS="1310" VPOS="336" WIDTH="53" HEIGHT="24" WC="0.96" CONTENT="and"/><SP WIDTH="10" VPOS="336" HPOS="1363"/>
							<String ID="string_263" HPOS="1373" VPOS="337" WIDTH="168" HEIGHT="29" WC="0.95" CONTENT="Washington"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="853" VPOS="375" WIDTH="661" HEIGHT="32">
							<String ID="string_264" HPOS="853" VPOS="377" WIDTH="91" HEIGHT="30" WC="0.95" CONTENT="During"/><SP WIDTH="11" VPOS="377" HPOS="944"/>
							<String ID="string_265" HPOS="955" VPOS="377" WIDTH="75" HEIGHT="24" WC="0.96" CONTENT="these"/><SP WIDTH="9" VPOS="377" HPOS="1030"/>
							<String ID="string_266" HPOS="1039" VPOS="379" WIDTH="96" HEIGHT="25" WC="0.85" CONTENT="twenty"/><SP WIDTH="11" VPOS="379" HPOS="1135"/>
							<String ID="string_267" HPOS="1146" VPOS="375" WIDTH="48" HEIGHT="26" WC="0.92" CONTENT="five"/><SP WIDTH="10" VPOS="375" HPOS="1194"/>
							<String ID="string_268" HPOS="1204" VPOS="382" WIDTH="74" HEIGHT="22" WC="0.96" CONTENT="years"/><SP WIDTH="9" VPOS="382" HPOS="1278"/>
							<String ID="string_269" HPOS="1287" VPOS="376" WIDTH="44" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="376" HPOS="1331"/>
							<String ID="string_270" HPOS="1340" VPOS="376" WIDTH="139" HEIGHT="24" WC="0.91" CONTENT="fishermen"/><SP WIDTH="8" VPOS="376" HPOS="1479"/>
							<String ID="string_271" HPOS="1487" VPOS="376" WIDTH="27" HEIGHT="23" WC="0.96" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_31" HPOS="851" VPOS="416" WIDTH="643" HEIGHT="29">
							<String ID="string_272" HPOS="851" VPOS="417" WIDTH="68" HEIGHT="25" WC="0.95" CONTENT="each"/><SP WIDTH="12" VPOS="417" HPOS="919"/>
							<String ID="string_273" HPOS="931" VPOS="418" WIDTH="69" HEIGHT="23" WC="0.95" CONTENT="State"/><SP WIDTH="10" VPOS="418" HPOS="1000"/>
							<String ID="string_274" HPOS="1010" VPOS="417" WIDTH="66" HEIGHT="23" WC="0.96" CONTENT="have"/><SP WIDTH="10" VPOS="417" HPOS="1076"/>
							<String ID="string_275" HPOS="1086" VPOS="416" WIDTH="121" HEIGHT="29" WC="0.90" CONTENT="naturally"/><SP WIDTH="9" VPOS="416" HPOS="1207"/>
							<String ID="string_276" HPOS="1216" VPOS="417" WIDTH="63" HEIGHT="24" WC="0.83" CONTENT="tued"/><SP WIDTH="10" VPOS="417" HPOS="1279"/>
							<String ID="string_277" HPOS="1289" VPOS="419" WIDTH="28" HEIGHT="21" WC="0.89" CONTENT="to"/><SP WIDTH="8" VPOS="419" HPOS="1317"/>
							<String ID="string_278" HPOS="1325" VPOS="417" WIDTH="60" HEIGHT="23" WC="0.89" CONTENT="take"/><SP WIDTH="9" VPOS="417" HPOS="1385"/>
							<String ID="string_279" HPOS="1394" VPOS="416" WIDTH="30" HEIGHT="24" WC="0.94" CONTENT="all"/><SP WIDTH="10" VPOS="416" HPOS="1424"/>
							<String ID="string_280" HPOS="1434" VPOS="418" WIDTH="60" HEIGHT="27" WC="0.96" CONTENT="they"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="852" VPOS="455" WIDTH="649" HEIGHT="32">
							<String ID="string_281" HPOS="852" VPOS="456" WIDTH="79" HEIGHT="25" WC="0.91" CONTENT="could"/><SP WIDTH="10" VPOS="456" HPOS="931"/>
							<String ID="string_282" HPOS="941" VPOS="460" WIDTH="49" HEIGHT="27" WC="0.80" CONTENT="get"/><SP WIDTH="12" VPOS="460" HPOS="990"/>
							<String ID="string_283" HPOS="1002" VPOS="455" WIDTH="53" HEIGHT="26" WC="0.83" CONTENT="and"/><SP WIDTH="10" VPOS="455" HPOS="1055"/>
							<String ID="string_284" HPOS="1065" VPOS="457" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="11" VPOS="457" HPOS="1108"/>
							<String ID="string_285" HPOS="1119" VPOS="460" WIDTH="51" HEIGHT="20" WC="0.95" CONTENT="two"/><SP WIDTH="9" VPOS="460" HPOS="1170"/>
							<String ID="string_286" HPOS="1179" VPOS="456" WIDTH="161" HEIGHT="30" WC="0.90" CONTENT="legislatures"/><SP WIDTH="9" VPOS="456" HPOS="1340"/>
							<String ID="string_287" HPOS="1349" VPOS="456" WIDTH="67" HEIGHT="24" WC="0.96" CONTENT="have"/><SP WIDTH="9" VPOS="456" HPOS="1416"/>
							<String ID="string_288" HPOS="1425" VPOS="462" WIDTH="76" HEIGHT="18" WC="0.93" CONTENT="never"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="852" VPOS="495" WIDTH="636" HEIGHT="32">
							<String ID="string_289" HPOS="852" VPOS="497" WIDTH="71" HEIGHT="24" WC="0.95" CONTENT="been"/><SP WIDTH="9" VPOS="497" HPOS="923"/>
							<String ID="string_290" HPOS="932" VPOS="497" WIDTH="60" HEIGHT="23" WC="0.90" CONTENT="able"/><SP WIDTH="10" VPOS="497" HPOS="992"/>
							<String ID="string_291" HPOS="1002" VPOS="500" WIDTH="26" HEIGHT="20" WC="0.93" CONTENT="to"/><SP WIDTH="8" VPOS="500" HPOS="1028"/>
							<String ID="string_292" HPOS="1036" VPOS="502" WIDTH="82" HEIGHT="25" WC="0.73" CONTENT="agree"/><SP WIDTH="10" VPOS="502" HPOS="1118"/>
							<String ID="string_293" HPOS="1128" VPOS="502" WIDTH="35" HEIGHT="18" WC="0.73" CONTENT="on"/><SP WIDTH="8" VPOS="502" HPOS="1163"/>
							<String ID="string_294" HPOS="1171" VPOS="500" WIDTH="59" HEIGHT="25" WC="0.85" CONTENT="jaint"/><SP WIDTH="9" VPOS="500" HPOS="1230"/>
							<String ID="string_295" HPOS="1239" VPOS="499" WIDTH="87" HEIGHT="21" WC="0.95" CONTENT="action"/><SP WIDTH="8" VPOS="499" HPOS="1326"/>
							<String ID="string_296" HPOS="1334" VPOS="495" WIDTH="27" HEIGHT="25" WC="0.84" CONTENT="af"/><SP WIDTH="10" VPOS="495" HPOS="1361"/>
							<String ID="string_297" HPOS="1371" VPOS="501" WIDTH="49" HEIGHT="24" WC="0.96" CONTENT="any"/><SP WIDTH="9" VPOS="501" HPOS="1420"/>
							<String ID="string_298" HPOS="1429" VPOS="496" WIDTH="59" HEIGHT="23" WC="0.96" CONTENT="kind"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="852" VPOS="534" WIDTH="624" HEIGHT="32">
							<String ID="string_299" HPOS="852" VPOS="537" WIDTH="136" HEIGHT="29" WC="0.96" CONTENT="adequate"/><SP WIDTH="9" VPOS="537" HPOS="988"/>
							<String ID="string_300" HPOS="997" VPOS="541" WIDTH="23" HEIGHT="18" WC="0.94" CONTENT="in"/><SP WIDTH="8" VPOS="541" HPOS="1020"/>
							<String ID="string_301" HPOS="1028" VPOS="536" WIDTH="103" HEIGHT="30" WC="0.75" CONTENT="degree"/><SP WIDTH="10" VPOS="536" HPOS="1131"/>
							<String ID="string_302" HPOS="1141" VPOS="536" WIDTH="36" HEIGHT="24" WC="0.84" CONTENT="tor"/><SP WIDTH="12" VPOS="536" HPOS="1177"/>
							<String ID="string_303" HPOS="1189" VPOS="537" WIDTH="42" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="537" HPOS="1231"/>
							<String ID="string_304" HPOS="1241" VPOS="539" WIDTH="145" HEIGHT="26" WC="0.95" CONTENT="protection"/><SP WIDTH="9" VPOS="539" HPOS="1386"/>
							<String ID="string_305" HPOS="1395" VPOS="534" WIDTH="27" HEIGHT="26" WC="0.94" CONTENT="of"/><SP WIDTH="10" VPOS="534" HPOS="1422"/>
							<String ID="string_306" HPOS="1432" VPOS="537" WIDTH="44" HEIGHT="22" WC="0.94" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="853" VPOS="576" WIDTH="588" HEIGHT="30">
							<String ID="string_307" HPOS="853" VPOS="576" WIDTH="118" HEIGHT="25" WC="0.32" CONTENT="fishenes."/><SP WIDTH="13" VPOS="576" HPOS="971"/>
							<String ID="string_308" HPOS="984" VPOS="577" WIDTH="26" HEIGHT="23" WC="0.59" CONTENT="At"/><SP WIDTH="11" VPOS="577" HPOS="1010"/>
							<String ID="string_309" HPOS="1021" VPOS="577" WIDTH="43" HEIGHT="23" WC="0.69" CONTENT="the"/><SP WIDTH="9" VPOS="577" HPOS="1064"/>
							<String ID="string_310" HPOS="1073" VPOS="579" WIDTH="117" HEIGHT="21" WC="0.96" CONTENT="moment"/><SP WIDTH="10" VPOS="579" HPOS="1190"/>
							<String ID="string_311" HPOS="1200" VPOS="577" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="577" HPOS="1243"/>
							<String ID="string_312" HPOS="1253" VPOS="576" WIDTH="90" HEIGHT="30" WC="0.93" CONTENT="fishing"/><SP WIDTH="10" VPOS="576" HPOS="1343"/>
							<String ID="string_313" HPOS="1353" VPOS="582" WIDTH="35" HEIGHT="18" WC="0.96" CONTENT="on"/><SP WIDTH="10" VPOS="582" HPOS="1388"/>
							<String ID="string_314" HPOS="1398" VPOS="578" WIDTH="43" HEIGHT="21" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="852" VPOS="616" WIDTH="702" HEIGHT="30">
							<String ID="string_315" HPOS="852" VPOS="618" WIDTH="107" HEIGHT="28" WC="0.57" CONTENT="Gragon"/><SP WIDTH="8" VPOS="618" HPOS="959"/>
							<String ID="string_316" HPOS="967" VPOS="616" WIDTH="58" HEIGHT="25" WC="0.95" CONTENT="side"/><SP WIDTH="9" VPOS="616" HPOS="1025"/>
							<String ID="string_317" HPOS="1034" VPOS="621" WIDTH="19" HEIGHT="19" WC="0.94" CONTENT="is"/><SP WIDTH="9" VPOS="621" HPOS="1053"/>
							<String ID="string_318" HPOS="1062" VPOS="617" WIDTH="146" HEIGHT="27" WC="0.0" CONTENT="practically"/><SP WIDTH="7" VPOS="617" HPOS="1208"/>
							<String ID="string_319" HPOS="1215" VPOS="617" WIDTH="98" HEIGHT="25" WC="0.89" CONTENT="closed,"/><SP WIDTH="13" VPOS="617" HPOS="1313"/>
							<String ID="string_320" HPOS="1326" VPOS="616" WIDTH="74" HEIGHT="24" WC="0.96" CONTENT="while"/><SP WIDTH="9" VPOS="616" HPOS="1400"/>
							<String ID="string_321" HPOS="1409" VPOS="616" WIDTH="73" HEIGHT="24" WC="0.96" CONTENT="there"/><SP WIDTH="9" VPOS="616" HPOS="1482"/>
							<String ID="string_322" HPOS="1491" VPOS="622" WIDTH="19" HEIGHT="18" WC="0.93" CONTENT="is"/><SP WIDTH="9" VPOS="622" HPOS="1510"/>
							<String ID="string_323" HPOS="1519" VPOS="621" WIDTH="35" HEIGHT="18" WC="0.67" CONTENT="na"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="852" VPOS="655" WIDTH="675" HEIGHT="30">
							<String ID="string_324" HPOS="852" VPOS="659" WIDTH="56" HEIGHT="22" WC="0.55" CONTENT="limit"/><SP WIDTH="10" VPOS="659" HPOS="908"/>
							<String ID="string_325" HPOS="918" VPOS="662" WIDTH="35" HEIGHT="18" WC="0.66" CONTENT="on"/><SP WIDTH="9" VPOS="662" HPOS="953"/>
							<String ID="string_326" HPOS="962" VPOS="657" WIDTH="44" HEIGHT="24" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="657" HPOS="1006"/>
							<String ID="string_327" HPOS="1015" VPOS="657" WIDTH="169" HEIGHT="28" WC="0.95" CONTENT="Washington"/><SP WIDTH="9" VPOS="657" HPOS="1184"/>
							<String ID="string_328" HPOS="1193" VPOS="656" WIDTH="56" HEIGHT="24" WC="0.82" CONTENT="side"/><SP WIDTH="10" VPOS="656" HPOS="1249"/>
							<String ID="string_329" HPOS="1259" VPOS="655" WIDTH="26" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="655" HPOS="1285"/>
							<String ID="string_330" HPOS="1295" VPOS="661" WIDTH="48" HEIGHT="24" WC="0.95" CONTENT="any"/><SP WIDTH="10" VPOS="661" HPOS="1343"/>
							<String ID="string_331" HPOS="1353" VPOS="656" WIDTH="63" HEIGHT="26" WC="0.49" CONTENT="kind"/><SP WIDTH="13" VPOS="656" HPOS="1416"/>
							<String ID="string_332" HPOS="1429" VPOS="656" WIDTH="53" HEIGHT="24" WC="0.81" CONTENT="and"/><SP WIDTH="10" VPOS="656" HPOS="1482"/>
							<String ID="string_333" HPOS="1492" VPOS="661" WIDTH="35" HEIGHT="19" WC="0.81" CONTENT="no"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="851" VPOS="696" WIDTH="678" HEIGHT="25">
							<String ID="string_334" HPOS="851" VPOS="702" WIDTH="54" HEIGHT="18" WC="0.91" CONTENT="one"/><SP WIDTH="8" VPOS="702" HPOS="905"/>
							<String ID="string_335" HPOS="913" VPOS="703" WIDTH="51" HEIGHT="18" WC="0.91" CONTENT="can"/><SP WIDTH="9" VPOS="703" HPOS="964"/>
							<String ID="string_336" HPOS="973" VPOS="697" WIDTH="42" HEIGHT="23" WC="0.69" CONTENT="tell"/><SP WIDTH="9" VPOS="697" HPOS="1015"/>
							<String ID="string_337" HPOS="1024" VPOS="697" WIDTH="67" HEIGHT="24" WC="0.49" CONTENT="what"/><SP WIDTH="11" VPOS="697" HPOS="1091"/>
							<String ID="string_338" HPOS="1102" VPOS="697" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="8" VPOS="697" HPOS="1145"/>
							<String ID="string_339" HPOS="1153" VPOS="699" WIDTH="88" HEIGHT="22" WC="0.95" CONTENT="courts"/><SP WIDTH="9" VPOS="699" HPOS="1241"/>
							<String ID="string_340" HPOS="1250" VPOS="696" WIDTH="45" HEIGHT="24" WC="0.96" CONTENT="will"/><SP WIDTH="9" VPOS="696" HPOS="1295"/>
							<String ID="string_341" HPOS="1304" VPOS="696" WIDTH="99" HEIGHT="24" WC="0.95" CONTENT="decide"/><SP WIDTH="9" VPOS="696" HPOS="1403"/>
							<String ID="string_342" HPOS="1412" VPOS="702" WIDTH="30" HEIGHT="18" WC="0.68" CONTENT="as"/><SP WIDTH="8" VPOS="702" HPOS="1442"/>
							<String ID="string_343" HPOS="1450" VPOS="699" WIDTH="28" HEIGHT="21" WC="0.93" CONTENT="to"/><SP WIDTH="9" VPOS="699" HPOS="1478"/>
							<String ID="string_344" HPOS="1487" VPOS="696" WIDTH="42" HEIGHT="23" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="853" VPOS="736" WIDTH="572" HEIGHT="30">
							<String ID="string_345" HPOS="853" VPOS="743" WIDTH="59" HEIGHT="23" WC="0.91" CONTENT="very"/><SP WIDTH="9" VPOS="743" HPOS="912"/>
							<String ID="string_346" HPOS="921" VPOS="739" WIDTH="108" HEIGHT="22" WC="0.57" CONTENT="statutes"/><SP WIDTH="10" VPOS="739" HPOS="1029"/>
							<String ID="string_347" HPOS="1039" VPOS="736" WIDTH="80" HEIGHT="25" WC="0.53" CONTENT="under"/><SP WIDTH="11" VPOS="736" HPOS="1119"/>
							<String ID="string_348" HPOS="1130" VPOS="737" WIDTH="83" HEIGHT="23" WC="0.96" CONTENT="which"/><SP WIDTH="9" VPOS="737" HPOS="1213"/>
							<String ID="string_349" HPOS="1222" VPOS="738" WIDTH="47" HEIGHT="23" WC="0.55" CONTENT="ths"/><SP WIDTH="9" VPOS="738" HPOS="1269"/>
							<String ID="string_350" HPOS="1278" VPOS="739" WIDTH="86" HEIGHT="21" WC="0.95" CONTENT="action"/><SP WIDTH="9" VPOS="739" HPOS="1364"/>
							<String ID="string_351" HPOS="1373" VPOS="736" WIDTH="52" HEIGHT="23" WC="0.95" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="852" VPOS="776" WIDTH="645" HEIGHT="28">
							<String ID="string_352" HPOS="852" VPOS="780" WIDTH="150" HEIGHT="21" WC="0.28" CONTENT="non-action"/><SP WIDTH="10" VPOS="780" HPOS="1002"/>
							<String ID="string_353" HPOS="1012" VPOS="777" WIDTH="76" HEIGHT="23" WC="0.90" CONTENT="resull"/><SP WIDTH="18" VPOS="777" HPOS="1088"/>
							<String ID="string_354" HPOS="1106" VPOS="776" WIDTH="154" HEIGHT="25" WC="0.53" CONTENT="Meanwhile"/><SP WIDTH="9" VPOS="776" HPOS="1260"/>
							<String ID="string_355" HPOS="1269" VPOS="782" WIDTH="59" HEIGHT="22" WC="0.95" CONTENT="very"/><SP WIDTH="8" VPOS="782" HPOS="1328"/>
							<String ID="string_356" HPOS="1336" VPOS="776" WIDTH="51" HEIGHT="24" WC="0.94" CONTENT="few"/><SP WIDTH="9" VPOS="776" HPOS="1387"/>
							<String ID="string_357" HPOS="1396" VPOS="776" WIDTH="101" HEIGHT="24" WC="0.95" CONTENT="salmon"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="853" VPOS="815" WIDTH="670" HEIGHT="31">
							<String ID="string_358" HPOS="853" VPOS="817" WIDTH="78" HEIGHT="24" WC="0.73" CONTENT="teach"/><SP WIDTH="10" VPOS="817" HPOS="931"/>
							<String ID="string_359" HPOS="941" VPOS="818" WIDTH="43" HEIGHT="22" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="818" HPOS="984"/>
							<String ID="string_360" HPOS="993" VPOS="822" WIDTH="136" HEIGHT="24" WC="0.92" CONTENT="spawning"/><SP WIDTH="9" VPOS="822" HPOS="1129"/>
							<String ID="string_361" HPOS="1138" VPOS="817" WIDTH="122" HEIGHT="29" WC="0.91" CONTENT="grounds"/><SP WIDTH="13" VPOS="817" HPOS="1260"/>
							<String ID="string_362" HPOS="1273" VPOS="817" WIDTH="51" HEIGHT="23" WC="0.94" CONTENT="and"/><SP WIDTH="10" VPOS="817" HPOS="1324"/>
							<String ID="string_363" HPOS="1334" VPOS="815" WIDTH="126" HEIGHT="29" WC="0.92" CONTENT="probably"/><SP WIDTH="10" VPOS="815" HPOS="1460"/>
							<String ID="string_364" HPOS="1470" VPOS="816" WIDTH="53" HEIGHT="24" WC="0.96" CONTENT="four"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="853" VPOS="855" WIDTH="675" HEIGHT="31">
							<String ID="string_365" HPOS="853" VPOS="862" WIDTH="74" HEIGHT="24" WC="0.38" CONTENT="years"/><SP WIDTH="8" VPOS="862" HPOS="927"/>
							<String ID="string_366" HPOS="935" VPOS="858" WIDTH="87" HEIGHT="23" WC="0.92" CONTENT="hence"/><SP WIDTH="10" VPOS="858" HPOS="1022"/>
							<String ID="string_367" HPOS="1032" VPOS="857" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="857" HPOS="1075"/>
							<String ID="string_368" HPOS="1085" VPOS="855" WIDTH="115" HEIGHT="25" WC="0.45" CONTENT="fishenes"/><SP WIDTH="9" VPOS="855" HPOS="1200"/>
							<String ID="string_369" HPOS="1209" VPOS="857" WIDTH="45" HEIGHT="23" WC="0.69" CONTENT="wall"/><SP WIDTH="9" VPOS="857" HPOS="1254"/>
							<String ID="string_370" HPOS="1263" VPOS="858" WIDTH="106" HEIGHT="22" WC="0.90" CONTENT="amount"/><SP WIDTH="12" VPOS="858" HPOS="1369"/>
							<String ID="string_371" HPOS="1381" VPOS="859" WIDTH="25" HEIGHT="21" WC="0.79" CONTENT="to"/><SP WIDTH="9" VPOS="859" HPOS="1406"/>
							<String ID="string_372" HPOS="1415" VPOS="857" WIDTH="113" HEIGHT="29" WC="0.76" CONTENT="nothing,"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="853" VPOS="895" WIDTH="620" HEIGHT="31">
							<String ID="string_373" HPOS="853" VPOS="896" WIDTH="52" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="896" HPOS="905"/>
							<String ID="string_374" HPOS="915" VPOS="899" WIDTH="46" HEIGHT="21" WC="0.71" CONTENT="this"/><SP WIDTH="9" VPOS="899" HPOS="961"/>
							<String ID="string_375" HPOS="970" VPOS="902" WIDTH="94" HEIGHT="18" WC="0.87" CONTENT="comes"/><SP WIDTH="9" VPOS="902" HPOS="1064"/>
							<String ID="string_376" HPOS="1073" VPOS="895" WIDTH="65" HEIGHT="26" WC="0.89" CONTENT="from"/><SP WIDTH="9" VPOS="895" HPOS="1138"/>
							<String ID="string_377" HPOS="1147" VPOS="902" WIDTH="14" HEIGHT="18" WC="0.71" CONTENT="a"/><SP WIDTH="9" VPOS="902" HPOS="1161"/>
							<String ID="string_378" HPOS="1170" VPOS="896" WIDTH="117" HEIGHT="30" WC="0.71" CONTENT="struggle"/><SP WIDTH="10" VPOS="896" HPOS="1287"/>
							<String ID="string_379" HPOS="1297" VPOS="897" WIDTH="124" HEIGHT="23" WC="0.94" CONTENT="between"/><SP WIDTH="9" VPOS="897" HPOS="1421"/>
							<String ID="string_380" HPOS="1430" VPOS="896" WIDTH="43" HEIGHT="24" WC="0.94" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="853" VPOS="936" WIDTH="697" HEIGHT="30">
							<String ID="string_381" HPOS="853" VPOS="937" WIDTH="155" HEIGHT="25" WC="0.90" CONTENT="associated,"/><SP WIDTH="11" VPOS="937" HPOS="1008"/>
							<String ID="string_382" HPOS="1019" VPOS="942" WIDTH="27" HEIGHT="18" WC="0.94" CONTENT="of"/><SP WIDTH="10" VPOS="942" HPOS="1046"/>
							<String ID="string_383" HPOS="1056" VPOS="937" WIDTH="41" HEIGHT="29" WC="0.56" CONTENT="gil"/><SP WIDTH="12" VPOS="937" HPOS="1097"/>
							<String ID="string_384" HPOS="1109" VPOS="939" WIDTH="47" HEIGHT="23" WC="0.78" CONTENT="met"/><SP WIDTH="13" VPOS="939" HPOS="1156"/>
							<String ID="string_385" HPOS="1169" VPOS="936" WIDTH="139" HEIGHT="24" WC="0.75" CONTENT="fishermen"/><SP WIDTH="8" VPOS="936" HPOS="1308"/>
							<String ID="string_386" HPOS="1316" VPOS="942" WIDTH="35" HEIGHT="17" WC="0.92" CONTENT="on"/><SP WIDTH="10" VPOS="942" HPOS="1351"/>
							<String ID="string_387" HPOS="1361" VPOS="937" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="937" HPOS="1404"/>
							<String ID="string_388" HPOS="1413" VPOS="942" WIDTH="53" HEIGHT="18" WC="0.94" CONTENT="one"/><SP WIDTH="10" VPOS="942" HPOS="1466"/>
							<String ID="string_389" HPOS="1476" VPOS="936" WIDTH="74" HEIGHT="26" WC="0.72" CONTENT="hand,"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="852" VPOS="975" WIDTH="682" HEIGHT="31">
							<String ID="string_390" HPOS="852" VPOS="977" WIDTH="53" HEIGHT="23" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="977" HPOS="905"/>
							<String ID="string_391" HPOS="915" VPOS="977" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="8" VPOS="977" HPOS="959"/>
							<String ID="string_392" HPOS="967" VPOS="982" WIDTH="104" HEIGHT="18" WC="0.96" CONTENT="owners"/><SP WIDTH="8" VPOS="982" HPOS="1071"/>
							<String ID="string_393" HPOS="1079" VPOS="976" WIDTH="27" HEIGHT="24" WC="0.92" CONTENT="of"/><SP WIDTH="10" VPOS="976" HPOS="1106"/>
							<String ID="string_394" HPOS="1116" VPOS="978" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="978" HPOS="1159"/>
							<String ID="string_395" HPOS="1169" VPOS="975" WIDTH="91" HEIGHT="31" WC="0.80" CONTENT="fishing"/><SP WIDTH="10" VPOS="975" HPOS="1260"/>
							<String ID="string_396" HPOS="1270" VPOS="975" WIDTH="99" HEIGHT="25" WC="0.90" CONTENT="wheets"/><SP WIDTH="9" VPOS="975" HPOS="1369"/>
							<String ID="string_397" HPOS="1378" VPOS="982" WIDTH="35" HEIGHT="23" WC="0.96" CONTENT="up"/><SP WIDTH="9" VPOS="982" HPOS="1413"/>
							<String ID="string_398" HPOS="1422" VPOS="977" WIDTH="44" HEIGHT="22" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="977" HPOS="1466"/>
							<String ID="string_399" HPOS="1475" VPOS="980" WIDTH="59" HEIGHT="19" WC="0.95" CONTENT="river"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
