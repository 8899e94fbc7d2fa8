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
		<Page WIDTH="1606" HEIGHT="1176" PHYSICAL_IMG_NR="0" ID="page_0">
			<PrintSpace HPOS="0" VPOS="0" WIDTH="1606" HEIGHT="1176">
				<ComposedBlock ID="cblock_0" HPOS="50" VPOS="57" WIDTH="702" HEIGHT="1070">
					<TextBlock ID="block_0" HPOS="50" VPOS="57" WIDTH="702" HEIGHT="1070">
						<TextLine ID="line_0" HPOS="51" VPOS="57" WIDTH="659" HEIGHT="31">
							<String ID="string_0" HPOS="51" VPOS="59" WIDTH="47" HEIGHT="25" WC="0.59" CONTENT="Our"/><SP WIDTH="12" VPOS="59" HPOS="98"/>
							<String ID="string_1" HPOS="110" VPOS="59" WIDTH="84" HEIGHT="29" WC="0.94" CONTENT="postal"/><SP WIDTH="9" VPOS="59" HPOS="194"/>
							<String ID="string_2" HPOS="203" VPOS="61" WIDTH="235" HEIGHT="21" WC="0.65" CONTENT="communications"/><SP WIDTH="8" VPOS="61" HPOS="438"/>
							<String ID="string_3" HPOS="446" VPOS="58" WIDTH="58" HEIGHT="24" WC="0.96" CONTENT="with"/><SP WIDTH="9" VPOS="58" HPOS="504"/>
							<String ID="string_4" HPOS="513" VPOS="59" WIDTH="30" HEIGHT="23" WC="0.70" CONTENT="al!"/><SP WIDTH="10" VPOS="59" HPOS="543"/>
							<String ID="string_5" HPOS="553" VPOS="60" WIDTH="69" HEIGHT="27" WC="0.74" CONTENT="paris"/><SP WIDTH="8" VPOS="60" HPOS="622"/>
							<String ID="string_6" HPOS="630" VPOS="57" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="57" HPOS="657"/>
							<String ID="string_7" HPOS="667" VPOS="59" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="50" VPOS="98" WIDTH="647" HEIGHT="28">
							<String ID="string_8" HPOS="50" VPOS="98" WIDTH="114" HEIGHT="26" WC="0.18" CONTENT="civilized"/><SP WIDTH="9" VPOS="98" HPOS="164"/>
							<String ID="string_9" HPOS="173" VPOS="99" WIDTH="80" HEIGHT="24" WC="0.91" CONTENT="world"/><SP WIDTH="10" VPOS="99" HPOS="253"/>
							<String ID="string_10" HPOS="263" VPOS="99" WIDTH="67" HEIGHT="24" WC="0.96" CONTENT="have"/><SP WIDTH="9" VPOS="99" HPOS="330"/>
							<String ID="string_11" HPOS="339" VPOS="98" WIDTH="71" HEIGHT="24" WC="0.81" CONTENT="been"/><SP WIDTH="9" VPOS="98" HPOS="410"/>
							<String ID="string_12" HPOS="419" VPOS="98" WIDTH="96" HEIGHT="28" WC="0.91" CONTENT="placed"/><SP WIDTH="10" VPOS="98" HPOS="515"/>
							<String ID="string_13" HPOS="525" VPOS="103" WIDTH="72" HEIGHT="23" WC="0.73" CONTENT="upan"/><SP WIDTH="9" VPOS="103" HPOS="597"/>
							<String ID="string_14" HPOS="606" VPOS="104" WIDTH="15" HEIGHT="17" WC="0.89" CONTENT="a"/><SP WIDTH="9" VPOS="104" HPOS="621"/>
							<String ID="string_15" HPOS="630" VPOS="101" WIDTH="67" HEIGHT="21" WC="0.89" CONTENT="most"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="50" VPOS="138" WIDTH="645" HEIGHT="30">
							<String ID="string_16" HPOS="50" VPOS="139" WIDTH="203" HEIGHT="29" WC="0.48" CONTENT="advantageous"/><SP WIDTH="10" VPOS="139" HPOS="253"/>
							<String ID="string_17" HPOS="263" VPOS="138" WIDTH="99" HEIGHT="30" WC="0.89" CONTENT="looting"/><SP WIDTH="10" VPOS="138" HPOS="362"/>
							<String ID="string_18" HPOS="372" VPOS="138" WIDTH="33" HEIGHT="28" WC="0.95" CONTENT="by"/><SP WIDTH="10" VPOS="138" HPOS="405"/>
							<String ID="string_19" HPOS="415" VPOS="139" WIDTH="43" HEIGHT="23" WC="0.49" CONTENT="the"/><SP WIDTH="9" VPOS="139" HPOS="458"/>
							<String ID="string_20" HPOS="467" VPOS="138" WIDTH="134" HEIGHT="28" WC="0.83" CONTENT="improved"/><SP WIDTH="10" VPOS="138" HPOS="601"/>
							<String ID="string_21" HPOS="611" VPOS="138" WIDTH="84" HEIGHT="28" WC="0.95" CONTENT="postal"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="50" VPOS="178" WIDTH="669" HEIGHT="30">
							<String ID="string_22" HPOS="50" VPOS="182" WIDTH="173" HEIGHT="21" WC="0.29" CONTENT="conventions"/><SP WIDTH="9" VPOS="182" HPOS="223"/>
							<String ID="string_23" HPOS="232" VPOS="180" WIDTH="53" HEIGHT="23" WC="0.93" CONTENT="and"/><SP WIDTH="10" VPOS="180" HPOS="285"/>
							<String ID="string_24" HPOS="295" VPOS="181" WIDTH="196" HEIGHT="27" WC="0.24" CONTENT="arrangements"/><SP WIDTH="9" VPOS="181" HPOS="491"/>
							<String ID="string_25" HPOS="500" VPOS="178" WIDTH="115" HEIGHT="28" WC="0.28" CONTENT="necanthy"/><SP WIDTH="7" VPOS="178" HPOS="615"/>
							<String ID="string_26" HPOS="622" VPOS="178" WIDTH="97" HEIGHT="24" WC="0.22" CONTENT="Conc"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="51" VPOS="217" WIDTH="641" HEIGHT="30">
							<String ID="string_27" HPOS="51" VPOS="219" WIDTH="55" HEIGHT="24" WC="0.90" CONTENT="ded"/><SP WIDTH="10" VPOS="219" HPOS="106"/>
							<String ID="string_28" HPOS="116" VPOS="220" WIDTH="58" HEIGHT="22" WC="0.93" CONTENT="with"/><SP WIDTH="10" VPOS="220" HPOS="174"/>
							<String ID="string_29" HPOS="184" VPOS="220" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="220" HPOS="227"/>
							<String ID="string_30" HPOS="236" VPOS="218" WIDTH="105" HEIGHT="29" WC="0.92" CONTENT="leading"/><SP WIDTH="16" VPOS="218" HPOS="341"/>
							<String ID="string_31" HPOS="357" VPOS="213" WIDTH="93" HEIGHT="38" WC="0.36" CONTENT="comme"/><SP WIDTH="21" VPOS="213" HPOS="450"/>
							<String ID="string_32" HPOS="471" VPOS="213" WIDTH="48" HEIGHT="38" WC="0.85" CONTENT="cial"/><SP WIDTH="7" VPOS="213" HPOS="519"/>
							<String ID="string_33" HPOS="526" VPOS="220" WIDTH="131" HEIGHT="22" WC="0.71" CONTENT="countries"/><SP WIDTH="8" VPOS="220" HPOS="657"/>
							<String ID="string_34" HPOS="665" VPOS="217" WIDTH="27" HEIGHT="25" WC="0.94" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="52" VPOS="256" WIDTH="700" HEIGHT="32">
							<String ID="string_35" HPOS="52" VPOS="259" WIDTH="100" HEIGHT="29" WC="0.54" CONTENT="Europe"/><SP WIDTH="9" VPOS="259" HPOS="152"/>
							<String ID="string_36" HPOS="161" VPOS="259" WIDTH="52" HEIGHT="24" WC="0.93" CONTENT="and"/><SP WIDTH="10" VPOS="259" HPOS="213"/>
							<String ID="string_37" HPOS="223" VPOS="260" WIDTH="119" HEIGHT="26" WC="0.49" CONTENT="Arenca,"/><SP WIDTH="12" VPOS="260" HPOS="342"/>
							<String ID="string_38" HPOS="354" VPOS="259" WIDTH="53" HEIGHT="23" WC="0.96" CONTENT="and"/><SP WIDTH="10" VPOS="259" HPOS="407"/>
							<String ID="string_39" HPOS="417" VPOS="258" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="258" HPOS="460"/>
							<String ID="string_40" HPOS="469" VPOS="256" WIDTH="133" HEIGHT="32" WC="0.52" CONTENT="gratifying"/><SP WIDTH="10" VPOS="256" HPOS="602"/>
							<String ID="string_41" HPOS="612" VPOS="260" WIDTH="140" HEIGHT="22" WC="0.35" CONTENT="statement"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="51" VPOS="298" WIDTH="681" HEIGHT="26">
							<String ID="string_42" HPOS="51" VPOS="304" WIDTH="20" HEIGHT="19" WC="0.64" CONTENT="§"/><SP WIDTH="9" VPOS="304" HPOS="71"/>
							<String ID="string_43" HPOS="80" VPOS="300" WIDTH="79" HEIGHT="23" WC="0.77" CONTENT="made"/><SP WIDTH="10" VPOS="300" HPOS="159"/>
							<String ID="string_44" HPOS="169" VPOS="299" WIDTH="52" HEIGHT="24" WC="0.94" CONTENT="that"/><SP WIDTH="9" VPOS="299" HPOS="221"/>
							<String ID="string_45" HPOS="230" VPOS="301" WIDTH="59" HEIGHT="21" WC="0.91" CONTENT="with"/><SP WIDTH="9" VPOS="301" HPOS="289"/>
							<String ID="string_46" HPOS="298" VPOS="299" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="299" HPOS="341"/>
							<String ID="string_47" HPOS="350" VPOS="299" WIDTH="153" HEIGHT="24" WC="0.25" CONTENT="conclusion"/><SP WIDTH="10" VPOS="299" HPOS="503"/>
							<String ID="string_48" HPOS="513" VPOS="298" WIDTH="25" HEIGHT="23" WC="0.94" CONTENT="of"/><SP WIDTH="11" VPOS="298" HPOS="538"/>
							<String ID="string_49" HPOS="549" VPOS="304" WIDTH="15" HEIGHT="18" WC="0.90" CONTENT="a"/><SP WIDTH="9" VPOS="304" HPOS="564"/>
							<String ID="string_50" HPOS="573" VPOS="298" WIDTH="159" HEIGHT="26" WC="0.21" CONTENT="satalactory"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="51" VPOS="337" WIDTH="696" HEIGHT="28">
							<String ID="string_51" HPOS="51" VPOS="342" WIDTH="158" HEIGHT="21" WC="0.58" CONTENT="convention"/><SP WIDTH="9" VPOS="342" HPOS="209"/>
							<String ID="string_52" HPOS="218" VPOS="339" WIDTH="59" HEIGHT="24" WC="0.95" CONTENT="with"/><SP WIDTH="9" VPOS="339" HPOS="277"/>
							<String ID="string_53" HPOS="286" VPOS="339" WIDTH="100" HEIGHT="26" WC="0.0" CONTENT="France,"/><SP WIDTH="12" VPOS="339" HPOS="386"/>
							<String ID="string_54" HPOS="398" VPOS="340" WIDTH="45" HEIGHT="21" WC="0.94" CONTENT="the"/><SP WIDTH="8" VPOS="340" HPOS="443"/>
							<String ID="string_55" HPOS="451" VPOS="338" WIDTH="93" HEIGHT="24" WC="0.44" CONTENT="details"/><SP WIDTH="9" VPOS="338" HPOS="544"/>
							<String ID="string_56" HPOS="553" VPOS="337" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="337" HPOS="579"/>
							<String ID="string_57" HPOS="588" VPOS="339" WIDTH="84" HEIGHT="22" WC="0.92" CONTENT="which"/><SP WIDTH="9" VPOS="339" HPOS="672"/>
							<String ID="string_58" HPOS="681" VPOS="338" WIDTH="66" HEIGHT="23" WC="0.95" CONTENT="have"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="52" VPOS="377" WIDTH="621" HEIGHT="30">
							<String ID="string_59" HPOS="52" VPOS="379" WIDTH="71" HEIGHT="24" WC="0.46" CONTENT="boen"/><SP WIDTH="8" VPOS="379" HPOS="123"/>
							<String ID="string_60" HPOS="131" VPOS="378" WIDTH="131" HEIGHT="29" WC="0.36" CONTENT="defirutely"/><SP WIDTH="8" VPOS="378" HPOS="262"/>
							<String ID="string_61" HPOS="270" VPOS="379" WIDTH="102" HEIGHT="28" WC="0.22" CONTENT="agreed"/><SP WIDTH="10" VPOS="379" HPOS="372"/>
							<String ID="string_62" HPOS="382" VPOS="382" WIDTH="27" HEIGHT="19" WC="0.90" CONTENT="to"/><SP WIDTH="9" VPOS="382" HPOS="409"/>
							<String ID="string_63" HPOS="418" VPOS="378" WIDTH="33" HEIGHT="29" WC="0.95" CONTENT="by"/><SP WIDTH="9" VPOS="378" HPOS="451"/>
							<String ID="string_64" HPOS="460" VPOS="378" WIDTH="44" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="378" HPOS="504"/>
							<String ID="string_65" HPOS="513" VPOS="378" WIDTH="70" HEIGHT="23" WC="0.83" CONTENT="haad"/><SP WIDTH="10" VPOS="378" HPOS="583"/>
							<String ID="string_66" HPOS="593" VPOS="378" WIDTH="26" HEIGHT="23" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="378" HPOS="619"/>
							<String ID="string_67" HPOS="629" VPOS="377" WIDTH="44" HEIGHT="24" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="53" VPOS="418" WIDTH="664" HEIGHT="29">
							<String ID="string_68" HPOS="53" VPOS="419" WIDTH="97" HEIGHT="23" WC="0.35" CONTENT="French"/><SP WIDTH="9" VPOS="419" HPOS="150"/>
							<String ID="string_69" HPOS="159" VPOS="419" WIDTH="84" HEIGHT="28" WC="0.95" CONTENT="postal"/><SP WIDTH="9" VPOS="419" HPOS="243"/>
							<String ID="string_70" HPOS="252" VPOS="419" WIDTH="171" HEIGHT="27" WC="0.81" CONTENT="department"/><SP WIDTH="11" VPOS="419" HPOS="423"/>
							<String ID="string_71" HPOS="434" VPOS="418" WIDTH="101" HEIGHT="27" WC="0.34" CONTENT="subbect"/><SP WIDTH="10" VPOS="418" HPOS="535"/>
							<String ID="string_72" HPOS="545" VPOS="422" WIDTH="27" HEIGHT="19" WC="0.96" CONTENT="to"/><SP WIDTH="9" VPOS="422" HPOS="572"/>
							<String ID="string_73" HPOS="581" VPOS="420" WIDTH="44" HEIGHT="21" WC="0.79" CONTENT="the"/><SP WIDTH="8" VPOS="420" HPOS="625"/>
							<String ID="string_74" HPOS="633" VPOS="422" WIDTH="84" HEIGHT="24" WC="0.53" CONTENT="appro"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="52" VPOS="457" WIDTH="668" HEIGHT="27">
							<String ID="string_75" HPOS="52" VPOS="460" WIDTH="38" HEIGHT="23" WC="0.73" CONTENT="val"/><SP WIDTH="10" VPOS="460" HPOS="90"/>
							<String ID="string_76" HPOS="100" VPOS="459" WIDTH="26" HEIGHT="24" WC="0.83" CONTENT="of"/><SP WIDTH="11" VPOS="459" HPOS="126"/>
							<String ID="string_77" HPOS="137" VPOS="459" WIDTH="43" HEIGHT="24" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="459" HPOS="180"/>
							<String ID="string_78" HPOS="189" VPOS="462" WIDTH="109" HEIGHT="20" WC="0.79" CONTENT="munister"/><SP WIDTH="9" VPOS="462" HPOS="298"/>
							<String ID="string_79" HPOS="307" VPOS="459" WIDTH="27" HEIGHT="23" WC="0.93" CONTENT="of"/><SP WIDTH="10" VPOS="459" HPOS="334"/>
							<String ID="string_80" HPOS="344" VPOS="458" WIDTH="106" HEIGHT="26" WC="0.70" CONTENT="tmance"/><SP WIDTH="13" VPOS="458" HPOS="450"/>
							<String ID="string_81" HPOS="463" VPOS="459" WIDTH="58" HEIGHT="23" WC="0.64" CONTENT="little"/><SP WIDTH="10" VPOS="459" HPOS="521"/>
							<String ID="string_82" HPOS="531" VPOS="463" WIDTH="110" HEIGHT="19" WC="0.19" CONTENT="remaris"/><SP WIDTH="9" VPOS="463" HPOS="641"/>
							<String ID="string_83" HPOS="650" VPOS="460" WIDTH="27" HEIGHT="22" WC="0.82" CONTENT="to"/><SP WIDTH="9" VPOS="460" HPOS="677"/>
							<String ID="string_84" HPOS="686" VPOS="457" WIDTH="34" HEIGHT="24" WC="0.94" CONTENT="be"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="51" VPOS="497" WIDTH="655" HEIGHT="30">
							<String ID="string_85" HPOS="51" VPOS="498" WIDTH="199" HEIGHT="29" WC="0.39" CONTENT="acoompished"/><SP WIDTH="10" VPOS="498" HPOS="250"/>
							<String ID="string_86" HPOS="260" VPOS="498" WIDTH="34" HEIGHT="29" WC="0.90" CONTENT="by"/><SP WIDTH="9" VPOS="498" HPOS="294"/>
							<String ID="string_87" HPOS="303" VPOS="501" WIDTH="79" HEIGHT="25" WC="0.50" CONTENT="treaty"/><SP WIDTH="9" VPOS="501" HPOS="382"/>
							<String ID="string_88" HPOS="391" VPOS="497" WIDTH="36" HEIGHT="25" WC="0.77" CONTENT="for"/><SP WIDTH="11" VPOS="497" HPOS="427"/>
							<String ID="string_89" HPOS="438" VPOS="503" WIDTH="76" HEIGHT="20" WC="0.0" CONTENT="dome"/><SP WIDTH="9" VPOS="503" HPOS="514"/>
							<String ID="string_90" HPOS="523" VPOS="501" WIDTH="60" HEIGHT="20" WC="0.51" CONTENT="bre"/><SP WIDTH="9" VPOS="501" HPOS="583"/>
							<String ID="string_91" HPOS="592" VPOS="501" WIDTH="28" HEIGHT="20" WC="0.64" CONTENT="fo"/><SP WIDTH="7" VPOS="501" HPOS="620"/>
							<String ID="string_92" HPOS="627" VPOS="503" WIDTH="79" HEIGHT="18" WC="0.81" CONTENT="come"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="52" VPOS="537" WIDTH="683" HEIGHT="30">
							<String ID="string_93" HPOS="52" VPOS="539" WIDTH="58" HEIGHT="24" WC="0.9" CONTENT="welh"/><SP WIDTH="9" VPOS="539" HPOS="110"/>
							<String ID="string_94" HPOS="119" VPOS="542" WIDTH="104" HEIGHT="25" WC="0.0" CONTENT="pespect"/><SP WIDTH="10" VPOS="542" HPOS="223"/>
							<String ID="string_95" HPOS="233" VPOS="539" WIDTH="77" HEIGHT="24" WC="0.84" CONTENT="either"/><SP WIDTH="12" VPOS="539" HPOS="310"/>
							<String ID="string_96" HPOS="322" VPOS="542" WIDTH="27" HEIGHT="19" WC="0.60" CONTENT="£0"/><SP WIDTH="9" VPOS="542" HPOS="349"/>
							<String ID="string_97" HPOS="358" VPOS="538" WIDTH="137" HEIGHT="24" WC="0.62" CONTENT="reduction"/><SP WIDTH="8" VPOS="538" HPOS="495"/>
							<String ID="string_98" HPOS="503" VPOS="537" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="537" HPOS="529"/>
							<String ID="string_99" HPOS="539" VPOS="540" WIDTH="68" HEIGHT="22" WC="0.92" CONTENT="rates"/><SP WIDTH="8" VPOS="540" HPOS="607"/>
							<String ID="string_100" HPOS="615" VPOS="543" WIDTH="27" HEIGHT="17" WC="0.68" CONTENT="on"/><SP WIDTH="11" VPOS="543" HPOS="642"/>
							<String ID="string_101" HPOS="653" VPOS="542" WIDTH="82" HEIGHT="24" WC="0.55" CONTENT="mpro"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="52" VPOS="577" WIDTH="695" HEIGHT="29">
							<String ID="string_102" HPOS="52" VPOS="579" WIDTH="51" HEIGHT="25" WC="0.92" CONTENT="ved"/><SP WIDTH="11" VPOS="579" HPOS="103"/>
							<String ID="string_103" HPOS="114" VPOS="579" WIDTH="112" HEIGHT="24" WC="0.40" CONTENT="faciites"/><SP WIDTH="9" VPOS="579" HPOS="226"/>
							<String ID="string_104" HPOS="235" VPOS="578" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="578" HPOS="261"/>
							<String ID="string_105" HPOS="271" VPOS="578" WIDTH="84" HEIGHT="28" WC="0.79" CONTENT="postal"/><SP WIDTH="10" VPOS="578" HPOS="355"/>
							<String ID="string_106" HPOS="365" VPOS="582" WIDTH="159" HEIGHT="20" WC="0.79" CONTENT="intercourse"/><SP WIDTH="18" VPOS="582" HPOS="524"/>
							<String ID="string_107" HPOS="542" VPOS="580" WIDTH="59" HEIGHT="22" WC="0.28" CONTENT="Your"/><SP WIDTH="13" VPOS="580" HPOS="601"/>
							<String ID="string_108" HPOS="614" VPOS="577" WIDTH="133" HEIGHT="25" WC="0.82" CONTENT="favorable"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="52" VPOS="617" WIDTH="686" HEIGHT="30">
							<String ID="string_109" HPOS="52" VPOS="620" WIDTH="120" HEIGHT="23" WC="0.32" CONTENT="conmmder"/><SP WIDTH="5" VPOS="620" HPOS="172"/>
							<String ID="string_110" HPOS="177" VPOS="621" WIDTH="68" HEIGHT="22" WC="0.17" CONTENT="abhor"/><SP WIDTH="9" VPOS="621" HPOS="245"/>
							<String ID="string_111" HPOS="254" VPOS="623" WIDTH="20" HEIGHT="19" WC="0.61" CONTENT="is"/><SP WIDTH="8" VPOS="623" HPOS="274"/>
							<String ID="string_112" HPOS="282" VPOS="617" WIDTH="165" HEIGHT="30" WC="0.7" CONTENT="respectfully"/><SP WIDTH="10" VPOS="617" HPOS="447"/>
							<String ID="string_113" HPOS="457" VPOS="619" WIDTH="93" HEIGHT="22" WC="0.0" CONTENT="urvited"/><SP WIDTH="10" VPOS="619" HPOS="550"/>
							<String ID="string_114" HPOS="560" VPOS="621" WIDTH="27" HEIGHT="21" WC="0.84" CONTENT="to"/><SP WIDTH="9" VPOS="621" HPOS="587"/>
							<String ID="string_115" HPOS="596" VPOS="618" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="618" HPOS="639"/>
							<String ID="string_116" HPOS="648" VPOS="622" WIDTH="90" HEIGHT="19" WC="0.55" CONTENT="recor"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="53" VPOS="656" WIDTH="681" HEIGHT="31">
							<String ID="string_117" HPOS="53" VPOS="660" WIDTH="166" HEIGHT="23" WC="0.92" CONTENT="mendations"/><SP WIDTH="8" VPOS="660" HPOS="219"/>
							<String ID="string_118" HPOS="227" VPOS="659" WIDTH="80" HEIGHT="23" WC="0.95" CONTENT="made"/><SP WIDTH="9" VPOS="659" HPOS="307"/>
							<String ID="string_119" HPOS="316" VPOS="660" WIDTH="34" HEIGHT="27" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="660" HPOS="350"/>
							<String ID="string_120" HPOS="359" VPOS="660" WIDTH="44" HEIGHT="22" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="660" HPOS="403"/>
							<String ID="string_121" HPOS="413" VPOS="659" WIDTH="154" HEIGHT="23" WC="0.24" CONTENT="Postmaster"/><SP WIDTH="9" VPOS="659" HPOS="567"/>
							<String ID="string_122" HPOS="576" VPOS="658" WIDTH="113" HEIGHT="24" WC="0.93" CONTENT="General"/><SP WIDTH="10" VPOS="658" HPOS="689"/>
							<String ID="string_123" HPOS="699" VPOS="656" WIDTH="35" HEIGHT="26" WC="0.96" CONTENT="for"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="52" VPOS="698" WIDTH="611" HEIGHT="28">
							<String ID="string_124" HPOS="52" VPOS="705" WIDTH="34" HEIGHT="18" WC="0.31" CONTENT="an"/><SP WIDTH="9" VPOS="705" HPOS="86"/>
							<String ID="string_125" HPOS="95" VPOS="704" WIDTH="118" HEIGHT="19" WC="0.18" CONTENT="ncraasve"/><SP WIDTH="8" VPOS="704" HPOS="213"/>
							<String ID="string_126" HPOS="221" VPOS="698" WIDTH="26" HEIGHT="25" WC="0.93" CONTENT="of"/><SP WIDTH="10" VPOS="698" HPOS="247"/>
							<String ID="string_127" HPOS="257" VPOS="703" WIDTH="99" HEIGHT="20" WC="0.89" CONTENT="service"/><SP WIDTH="10" VPOS="703" HPOS="356"/>
							<String ID="string_128" HPOS="366" VPOS="698" WIDTH="65" HEIGHT="24" WC="0.87" CONTENT="from"/><SP WIDTH="9" VPOS="698" HPOS="431"/>
							<String ID="string_129" HPOS="440" VPOS="698" WIDTH="113" HEIGHT="28" WC="0.65" CONTENT="monthly"/><SP WIDTH="11" VPOS="698" HPOS="553"/>
							<String ID="string_130" HPOS="564" VPOS="701" WIDTH="26" HEIGHT="20" WC="0.78" CONTENT="to"/><SP WIDTH="8" VPOS="701" HPOS="590"/>
							<String ID="string_131" HPOS="598" VPOS="703" WIDTH="65" HEIGHT="19" WC="0.1" CONTENT="sen"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="53" VPOS="739" WIDTH="615" HEIGHT="29">
							<String ID="string_132" HPOS="53" VPOS="739" WIDTH="114" HEIGHT="29" WC="0.74" CONTENT="monthly"/><SP WIDTH="9" VPOS="739" HPOS="167"/>
							<String ID="string_133" HPOS="176" VPOS="742" WIDTH="58" HEIGHT="23" WC="0.45" CONTENT="tips"/><SP WIDTH="9" VPOS="742" HPOS="234"/>
							<String ID="string_134" HPOS="243" VPOS="744" WIDTH="35" HEIGHT="17" WC="0.93" CONTENT="on"/><SP WIDTH="10" VPOS="744" HPOS="278"/>
							<String ID="string_135" HPOS="288" VPOS="740" WIDTH="44" HEIGHT="22" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="740" HPOS="332"/>
							<String ID="string_136" HPOS="341" VPOS="739" WIDTH="56" HEIGHT="23" WC="0.95" CONTENT="mad"/><SP WIDTH="10" VPOS="739" HPOS="397"/>
							<String ID="string_137" HPOS="407" VPOS="739" WIDTH="142" HEIGHT="26" WC="0.53" CONTENT="steamship"/><SP WIDTH="9" VPOS="739" HPOS="549"/>
							<String ID="string_138" HPOS="558" VPOS="741" WIDTH="73" HEIGHT="20" WC="0.39" CONTENT="toute"/><SP WIDTH="10" VPOS="741" HPOS="631"/>
							<String ID="string_139" HPOS="641" VPOS="740" WIDTH="27" HEIGHT="21" WC="0.60" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="53" VPOS="777" WIDTH="681" HEIGHT="29">
							<String ID="string_140" HPOS="53" VPOS="779" WIDTH="80" HEIGHT="27" WC="0.36" CONTENT="rani"/><SP WIDTH="12" VPOS="779" HPOS="133"/>
							<String ID="string_141" HPOS="145" VPOS="778" WIDTH="35" HEIGHT="24" WC="0.71" CONTENT="tor"/><SP WIDTH="13" VPOS="778" HPOS="180"/>
							<String ID="string_142" HPOS="193" VPOS="784" WIDTH="14" HEIGHT="19" WC="0.71" CONTENT="a"/><SP WIDTH="8" VPOS="784" HPOS="207"/>
							<String ID="string_143" HPOS="215" VPOS="779" WIDTH="106" HEIGHT="25" WC="0.79" CONTENT="subsicly"/><SP WIDTH="10" VPOS="779" HPOS="321"/>
							<String ID="string_144" HPOS="331" VPOS="784" WIDTH="22" HEIGHT="17" WC="0.42" CONTENT="i"/><SP WIDTH="9" VPOS="784" HPOS="353"/>
							<String ID="string_145" HPOS="362" VPOS="779" WIDTH="42" HEIGHT="23" WC="0.64" CONTENT="acd"/><SP WIDTH="9" VPOS="779" HPOS="404"/>
							<String ID="string_146" HPOS="413" VPOS="778" WIDTH="27" HEIGHT="23" WC="0.93" CONTENT="of"/><SP WIDTH="11" VPOS="778" HPOS="440"/>
							<String ID="string_147" HPOS="451" VPOS="779" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="779" HPOS="494"/>
							<String ID="string_148" HPOS="503" VPOS="777" WIDTH="194" HEIGHT="25" WC="0.11" CONTENT="establehment"/><SP WIDTH="11" VPOS="777" HPOS="697"/>
							<String ID="string_149" HPOS="708" VPOS="777" WIDTH="26" HEIGHT="25" WC="0.86" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="53" VPOS="818" WIDTH="665" HEIGHT="25">
							<String ID="string_150" HPOS="53" VPOS="825" WIDTH="33" HEIGHT="18" WC="0.89" CONTENT="an"/><SP WIDTH="10" VPOS="825" HPOS="86"/>
							<String ID="string_151" HPOS="96" VPOS="818" WIDTH="132" HEIGHT="24" WC="0.34" CONTENT="Amencan"/><SP WIDTH="9" VPOS="818" HPOS="228"/>
							<String ID="string_152" HPOS="237" VPOS="821" WIDTH="48" HEIGHT="21" WC="0.57" CONTENT="fine"/><SP WIDTH="10" VPOS="821" HPOS="285"/>
							<String ID="string_153" HPOS="295" VPOS="818" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="818" HPOS="321"/>
							<String ID="string_154" HPOS="331" VPOS="819" WIDTH="56" HEIGHT="23" WC="0.70" CONTENT="matt"/><SP WIDTH="10" VPOS="819" HPOS="387"/>
							<String ID="string_155" HPOS="397" VPOS="820" WIDTH="127" HEIGHT="22" WC="0.43" CONTENT="slaamers"/><SP WIDTH="9" VPOS="820" HPOS="524"/>
							<String ID="string_156" HPOS="533" VPOS="819" WIDTH="124" HEIGHT="22" WC="0.93" CONTENT="between"/><SP WIDTH="11" VPOS="819" HPOS="657"/>
							<String ID="string_157" HPOS="668" VPOS="819" WIDTH="50" HEIGHT="23" WC="0.95" CONTENT="San"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="54" VPOS="858" WIDTH="643" HEIGHT="26">
							<String ID="string_158" HPOS="54" VPOS="860" WIDTH="139" HEIGHT="23" WC="0.47" CONTENT="Francisco,"/><SP WIDTH="13" VPOS="860" HPOS="193"/>
							<String ID="string_159" HPOS="206" VPOS="858" WIDTH="63" HEIGHT="25" WC="0.78" CONTENT="New"/><SP WIDTH="10" VPOS="858" HPOS="269"/>
							<String ID="string_160" HPOS="279" VPOS="858" WIDTH="118" HEIGHT="26" WC="0.69" CONTENT="Zealand"/><SP WIDTH="13" VPOS="858" HPOS="397"/>
							<String ID="string_161" HPOS="410" VPOS="858" WIDTH="51" HEIGHT="24" WC="0.81" CONTENT="and"/><SP WIDTH="11" VPOS="858" HPOS="461"/>
							<String ID="string_162" HPOS="472" VPOS="859" WIDTH="123" HEIGHT="25" WC="0.66" CONTENT="Australia"/><SP WIDTH="12" VPOS="859" HPOS="595"/>
							<String ID="string_163" HPOS="607" VPOS="858" WIDTH="37" HEIGHT="23" WC="0.71" CONTENT="ky"/><SP WIDTH="10" VPOS="858" HPOS="644"/>
							<String ID="string_164" HPOS="654" VPOS="859" WIDTH="43" HEIGHT="22" WC="0.94" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="53" VPOS="896" WIDTH="664" HEIGHT="31">
							<String ID="string_165" HPOS="53" VPOS="899" WIDTH="195" HEIGHT="24" WC="0.50" CONTENT="establishment"/><SP WIDTH="10" VPOS="899" HPOS="248"/>
							<String ID="string_166" HPOS="258" VPOS="897" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="897" HPOS="285"/>
							<String ID="string_167" HPOS="294" VPOS="901" WIDTH="60" HEIGHT="26" WC="0.96" CONTENT="post"/><SP WIDTH="10" VPOS="901" HPOS="354"/>
							<String ID="string_168" HPOS="364" VPOS="896" WIDTH="80" HEIGHT="26" WC="0.96" CONTENT="office"/><SP WIDTH="9" VPOS="896" HPOS="444"/>
							<String ID="string_169" HPOS="453" VPOS="902" WIDTH="104" HEIGHT="25" WC="0.92" CONTENT="savings"/><SP WIDTH="9" VPOS="902" HPOS="557"/>
							<String ID="string_170" HPOS="566" VPOS="898" WIDTH="87" HEIGHT="25" WC="0.85" CONTENT="banks"/><SP WIDTH="12" VPOS="898" HPOS="653"/>
							<String ID="string_171" HPOS="665" VPOS="897" WIDTH="52" HEIGHT="25" WC="0.92" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_22" HPOS="54" VPOS="936" WIDTH="638" HEIGHT="27">
							<String ID="string_172" HPOS="54" VPOS="939" WIDTH="35" HEIGHT="22" WC="0.67" CONTENT="foe"/><SP WIDTH="12" VPOS="939" HPOS="89"/>
							<String ID="string_173" HPOS="101" VPOS="938" WIDTH="42" HEIGHT="25" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="938" HPOS="143"/>
							<String ID="string_174" HPOS="153" VPOS="944" WIDTH="118" HEIGHT="19" WC="0.90" CONTENT="increase"/><SP WIDTH="9" VPOS="944" HPOS="271"/>
							<String ID="string_175" HPOS="280" VPOS="937" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="937" HPOS="307"/>
							<String ID="string_176" HPOS="316" VPOS="938" WIDTH="44" HEIGHT="24" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="938" HPOS="360"/>
							<String ID="string_177" HPOS="370" VPOS="938" WIDTH="104" HEIGHT="24" WC="0.90" CONTENT="salanes"/><SP WIDTH="8" VPOS="938" HPOS="474"/>
							<String ID="string_178" HPOS="482" VPOS="936" WIDTH="26" HEIGHT="26" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="936" HPOS="508"/>
							<String ID="string_179" HPOS="518" VPOS="938" WIDTH="44" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="938" HPOS="562"/>
							<String ID="string_180" HPOS="571" VPOS="939" WIDTH="85" HEIGHT="23" WC="0.66" CONTENT="heads"/><SP WIDTH="8" VPOS="939" HPOS="656"/>
							<String ID="string_181" HPOS="664" VPOS="937" WIDTH="28" HEIGHT="24" WC="0.96" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_23" HPOS="53" VPOS="978" WIDTH="643" HEIGHT="25">
							<String ID="string_182" HPOS="53" VPOS="979" WIDTH="115" HEIGHT="24" WC="0.73" CONTENT="bureaus."/><SP WIDTH="16" VPOS="979" HPOS="168"/>
							<String ID="string_183" HPOS="184" VPOS="982" WIDTH="5" HEIGHT="19" WC="0.71" CONTENT="|"/><SP WIDTH="10" VPOS="982" HPOS="189"/>
							<String ID="string_184" HPOS="199" VPOS="981" WIDTH="66" HEIGHT="22" WC="0.85" CONTENT="have"/><SP WIDTH="9" VPOS="981" HPOS="265"/>
							<String ID="string_185" HPOS="274" VPOS="978" WIDTH="150" HEIGHT="25" WC="0.0" CONTENT="heretofore"/><SP WIDTH="9" VPOS="978" HPOS="424"/>
							<String ID="string_186" HPOS="433" VPOS="978" WIDTH="210" HEIGHT="24" WC="0.23" CONTENT="racommended"/><SP WIDTH="10" VPOS="978" HPOS="643"/>
							<String ID="string_187" HPOS="653" VPOS="978" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="54" VPOS="1018" WIDTH="637" HEIGHT="31">
							<String ID="string_188" HPOS="54" VPOS="1019" WIDTH="121" HEIGHT="24" WC="0.63" CONTENT="abolibon"/><SP WIDTH="9" VPOS="1019" HPOS="175"/>
							<String ID="string_189" HPOS="184" VPOS="1018" WIDTH="27" HEIGHT="23" WC="0.90" CONTENT="of"/><SP WIDTH="10" VPOS="1018" HPOS="211"/>
							<String ID="string_190" HPOS="221" VPOS="1019" WIDTH="43" HEIGHT="23" WC="0.74" CONTENT="the"/><SP WIDTH="10" VPOS="1019" HPOS="264"/>
							<String ID="string_191" HPOS="274" VPOS="1019" WIDTH="115" HEIGHT="30" WC="0.14" CONTENT="flanking"/><SP WIDTH="9" VPOS="1019" HPOS="389"/>
							<String ID="string_192" HPOS="398" VPOS="1018" WIDTH="126" HEIGHT="30" WC="0.26" CONTENT="priviege."/><SP WIDTH="13" VPOS="1018" HPOS="524"/>
							<String ID="string_193" HPOS="537" VPOS="1018" WIDTH="52" HEIGHT="24" WC="0.96" CONTENT="and"/><SP WIDTH="11" VPOS="1018" HPOS="589"/>
							<String ID="string_194" HPOS="600" VPOS="1023" WIDTH="46" HEIGHT="18" WC="0.91" CONTENT="see"/><SP WIDTH="9" VPOS="1023" HPOS="646"/>
							<String ID="string_195" HPOS="655" VPOS="1023" WIDTH="36" HEIGHT="17" WC="0.93" CONTENT="no"/>
						</TextLine>
						<TextLine ID="line_25" HPOS="54" VPOS="1058" WIDTH="594" HEIGHT="30">
							<String ID="string_196" HPOS="54" VPOS="1064" WIDTH="94" HEIGHT="19" WC="0.0" CONTENT="reason"/><SP WIDTH="9" VPOS="1064" HPOS="148"/>
							<String ID="string_197" HPOS="157" VPOS="1064" WIDTH="60" HEIGHT="18" WC="0.92" CONTENT="now"/><SP WIDTH="10" VPOS="1064" HPOS="217"/>
							<String ID="string_198" HPOS="227" VPOS="1058" WIDTH="35" HEIGHT="25" WC="0.88" CONTENT="for"/><SP WIDTH="11" VPOS="1058" HPOS="262"/>
							<String ID="string_199" HPOS="273" VPOS="1060" WIDTH="132" HEIGHT="28" WC="0.80" CONTENT="Changing"/><SP WIDTH="10" VPOS="1060" HPOS="405"/>
							<String ID="string_200" HPOS="415" VPOS="1063" WIDTH="42" HEIGHT="22" WC="0.93" CONTENT="my"/><SP WIDTH="9" VPOS="1063" HPOS="457"/>
							<String ID="string_201" HPOS="466" VPOS="1063" WIDTH="78" HEIGHT="18" WC="0.95" CONTENT="views"/><SP WIDTH="8" VPOS="1063" HPOS="544"/>
							<String ID="string_202" HPOS="552" VPOS="1063" WIDTH="36" HEIGHT="18" WC="0.95" CONTENT="on"/><SP WIDTH="9" VPOS="1063" HPOS="588"/>
							<String ID="string_203" HPOS="597" VPOS="1059" WIDTH="51" HEIGHT="23" WC="0.95" CONTENT="that"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="54" VPOS="1099" WIDTH="106" HEIGHT="28">
							<String ID="string_204" HPOS="54" VPOS="1099" WIDTH="106" HEIGHT="28" WC="0.10" CONTENT="siabyect,"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="851" VPOS="56" WIDTH="699" HEIGHT="945">
					<TextBlock ID="block_1" HPOS="851" VPOS="56" WIDTH="699" HEIGHT="945">
						<TextLine ID="line_27" HPOS="852" VPOS="56" WIDTH="696" HEIGHT="31">
							<String ID="string_205" HPOS="852" VPOS="57" WIDTH="143" HEIGHT="30" WC="0.0" CONTENT="learnestly"/><SP WIDTH="9" VPOS="57" HPOS="995"/>
							<String ID="string_206" HPOS="1004" VPOS="57" WIDTH="172" HEIGHT="23" WC="0.81" CONTENT="recommend"/><SP WIDTH="10" VPOS="57" HPOS="1176"/>
							<String ID="string_207" HPOS="1186" VPOS="57" WIDTH="52" HEIGHT="23" WC="0.73" CONTENT="that"/><SP WIDTH="10" VPOS="57" HPOS="1238"/>
							<String ID="string_208" HPOS="1248" VPOS="57" WIDTH="65" HEIGHT="23" WC="0.95" CONTENT="such"/><SP WIDTH="9" VPOS="57" HPOS="1313"/>
							<String ID="string_209" HPOS="1322" VPOS="56" WIDTH="85" HEIGHT="24" WC="0.12" CONTENT="liberal"/><SP WIDTH="9" VPOS="56" HPOS="1407"/>
							<String ID="string_210" HPOS="1416" VPOS="58" WIDTH="132" HEIGHT="21" WC="0.86" CONTENT="contracts"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="852" VPOS="96" WIDTH="650" HEIGHT="31">
							<String ID="string_211" HPOS="852" VPOS="97" WIDTH="34" HEIGHT="23" WC="0.67" CONTENT="tot"/><SP WIDTH="12" VPOS="97" HPOS="886"/>
							<String ID="string_212" HPOS="898" VPOS="101" WIDTH="114" HEIGHT="26" WC="0.52" CONTENT="Carrying"/><SP WIDTH="10" VPOS="101" HPOS="1012"/>
							<String ID="string_213" HPOS="1022" VPOS="97" WIDTH="43" HEIGHT="23" WC="0.52" CONTENT="Ihe"/><SP WIDTH="11" VPOS="97" HPOS="1065"/>
							<String ID="string_214" HPOS="1076" VPOS="98" WIDTH="70" HEIGHT="22" WC="0.9" CONTENT="mais"/><SP WIDTH="9" VPOS="98" HPOS="1146"/>
							<String ID="string_215" HPOS="1155" VPOS="96" WIDTH="34" HEIGHT="24" WC="0.93" CONTENT="be"/><SP WIDTH="10" VPOS="96" HPOS="1189"/>
							<String ID="string_216" HPOS="1199" VPOS="98" WIDTH="150" HEIGHT="22" WC="0.4" CONTENT="authorized"/><SP WIDTH="9" VPOS="98" HPOS="1349"/>
							<String ID="string_217" HPOS="1358" VPOS="96" WIDTH="60" HEIGHT="23" WC="0.94" CONTENT="with"/><SP WIDTH="8" VPOS="96" HPOS="1418"/>
							<String ID="string_218" HPOS="1426" VPOS="96" WIDTH="76" HEIGHT="24" WC="0.96" CONTENT="these"/>
						</TextLine>
						<TextLine ID="line_29" HPOS="851" VPOS="136" WIDTH="667" HEIGHT="26">
							<String ID="string_219" HPOS="851" VPOS="138" WIDTH="63" HEIGHT="23" WC="0.76" CONTENT="Lies"/><SP WIDTH="9" VPOS="138" HPOS="914"/>
							<String ID="string_220" HPOS="923" VPOS="143" WIDTH="29" HEIGHT="18" WC="0.93" CONTENT="as"/><SP WIDTH="9" VPOS="143" HPOS="952"/>
							<String ID="string_221" HPOS="961" VPOS="137" WIDTH="46" HEIGHT="24" WC="0.91" CONTENT="will"/><SP WIDTH="9" VPOS="137" HPOS="1007"/>
							<String ID="string_222" HPOS="1016" VPOS="142" WIDTH="84" HEIGHT="18" WC="0.77" CONTENT="insure"/><SP WIDTH="9" VPOS="142" HPOS="1100"/>
							<String ID="string_223" HPOS="1109" VPOS="138" WIDTH="59" HEIGHT="21" WC="0.54" CONTENT="thee"/><SP WIDTH="12" VPOS="138" HPOS="1168"/>
							<String ID="string_224" HPOS="1180" VPOS="139" WIDTH="174" HEIGHT="21" WC="0.77" CONTENT="continuance"/><SP WIDTH="18" VPOS="139" HPOS="1354"/>
							<String ID="string_225" HPOS="1372" VPOS="136" WIDTH="15" HEIGHT="21" WC="0.42" CONTENT="If"/><SP WIDTH="10" VPOS="136" HPOS="1387"/>
							<String ID="string_226" HPOS="1397" VPOS="136" WIDTH="43" HEIGHT="23" WC="0.84" CONTENT="the"/><SP WIDTH="10" VPOS="136" HPOS="1440"/>
							<String ID="string_227" HPOS="1450" VPOS="141" WIDTH="68" HEIGHT="21" WC="0.89" CONTENT="expe"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="851" VPOS="176" WIDTH="642" HEIGHT="30">
							<String ID="string_228" HPOS="851" VPOS="177" WIDTH="94" HEIGHT="27" WC="0.11" CONTENT="cheney"/><SP WIDTH="9" VPOS="177" HPOS="945"/>
							<String ID="string_229" HPOS="954" VPOS="176" WIDTH="27" HEIGHT="24" WC="0.94" CONTENT="of"/><SP WIDTH="9" VPOS="176" HPOS="981"/>
							<String ID="string_230" HPOS="990" VPOS="177" WIDTH="141" HEIGHT="29" WC="0.94" CONTENT="extending"/><SP WIDTH="11" VPOS="177" HPOS="1131"/>
							<String ID="string_231" HPOS="1142" VPOS="177" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="177" HPOS="1185"/>
							<String ID="string_232" HPOS="1194" VPOS="176" WIDTH="41" HEIGHT="24" WC="0.66" CONTENT="ail"/><SP WIDTH="9" VPOS="176" HPOS="1235"/>
							<String ID="string_233" HPOS="1244" VPOS="176" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="176" HPOS="1271"/>
							<String ID="string_234" HPOS="1281" VPOS="176" WIDTH="174" HEIGHT="24" WC="0.38" CONTENT="Government"/><SP WIDTH="10" VPOS="176" HPOS="1455"/>
							<String ID="string_235" HPOS="1465" VPOS="178" WIDTH="28" HEIGHT="21" WC="0.80" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_31" HPOS="852" VPOS="216" WIDTH="652" HEIGHT="25">
							<String ID="string_236" HPOS="852" VPOS="218" WIDTH="62" HEIGHT="22" WC="0.0" CONTENT="knees"/><SP WIDTH="9" VPOS="218" HPOS="914"/>
							<String ID="string_237" HPOS="923" VPOS="216" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="216" HPOS="950"/>
							<String ID="string_238" HPOS="959" VPOS="220" WIDTH="127" HEIGHT="21" WC="0.13" CONTENT="steamers"/><SP WIDTH="9" VPOS="220" HPOS="1086"/>
							<String ID="string_239" HPOS="1095" VPOS="216" WIDTH="84" HEIGHT="24" WC="0.94" CONTENT="which"/><SP WIDTH="8" VPOS="216" HPOS="1179"/>
							<String ID="string_240" HPOS="1187" VPOS="216" WIDTH="110" HEIGHT="23" WC="0.86" CONTENT="hitherto"/><SP WIDTH="8" VPOS="216" HPOS="1297"/>
							<String ID="string_241" HPOS="1305" VPOS="216" WIDTH="67" HEIGHT="23" WC="0.95" CONTENT="have"/><SP WIDTH="10" VPOS="216" HPOS="1372"/>
							<String ID="string_242" HPOS="1382" VPOS="219" WIDTH="43" HEIGHT="20" WC="0.90" CONTENT="not"/><SP WIDTH="10" VPOS="219" HPOS="1425"/>
							<String ID="string_243" HPOS="1435" VPOS="220" WIDTH="69" HEIGHT="19" WC="0.74" CONTENT="tecei"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="852" VPOS="256" WIDTH="666" HEIGHT="27">
							<String ID="string_244" HPOS="852" VPOS="258" WIDTH="51" HEIGHT="23" WC="0.89" CONTENT="wed"/><SP WIDTH="9" VPOS="258" HPOS="903"/>
							<String ID="string_245" HPOS="912" VPOS="259" WIDTH="14" HEIGHT="20" WC="0.72" CONTENT="¢"/><SP WIDTH="10" VPOS="259" HPOS="926"/>
							<String ID="string_246" HPOS="936" VPOS="257" WIDTH="94" HEIGHT="24" WC="0.94" CONTENT="should"/><SP WIDTH="11" VPOS="257" HPOS="1030"/>
							<String ID="string_247" HPOS="1041" VPOS="256" WIDTH="34" HEIGHT="24" WC="0.95" CONTENT="be"/><SP WIDTH="9" VPOS="256" HPOS="1075"/>
							<String ID="string_248" HPOS="1084" VPOS="257" WIDTH="118" HEIGHT="23" WC="0.72" CONTENT="deemed"/><SP WIDTH="10" VPOS="257" HPOS="1202"/>
							<String ID="string_249" HPOS="1212" VPOS="257" WIDTH="97" HEIGHT="26" WC="0.94" CONTENT="worthy"/><SP WIDTH="9" VPOS="257" HPOS="1309"/>
							<String ID="string_250" HPOS="1318" VPOS="256" WIDTH="27" HEIGHT="23" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="256" HPOS="1345"/>
							<String ID="string_251" HPOS="1355" VPOS="257" WIDTH="43" HEIGHT="22" WC="0.92" CONTENT="the"/><SP WIDTH="8" VPOS="257" HPOS="1398"/>
							<String ID="string_252" HPOS="1406" VPOS="257" WIDTH="112" HEIGHT="23" WC="0.70" CONTENT="consate"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="851" VPOS="296" WIDTH="621" HEIGHT="30">
							<String ID="string_253" HPOS="851" VPOS="300" WIDTH="80" HEIGHT="21" WC="0.0" CONTENT="tahon"/><SP WIDTH="9" VPOS="300" HPOS="931"/>
							<String ID="string_254" HPOS="940" VPOS="296" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="296" HPOS="967"/>
							<String ID="string_255" HPOS="976" VPOS="297" WIDTH="138" HEIGHT="29" WC="0.90" CONTENT="Congress,"/><SP WIDTH="13" VPOS="297" HPOS="1114"/>
							<String ID="string_256" HPOS="1127" VPOS="297" WIDTH="108" HEIGHT="26" WC="0.0" CONTENT="potitkal"/><SP WIDTH="11" VPOS="297" HPOS="1235"/>
							<String ID="string_257" HPOS="1246" VPOS="296" WIDTH="52" HEIGHT="24" WC="0.81" CONTENT="and"/><SP WIDTH="9" VPOS="296" HPOS="1298"/>
							<String ID="string_258" HPOS="1307" VPOS="296" WIDTH="165" HEIGHT="24" WC="0.82" CONTENT="commercial"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="851" VPOS="335" WIDTH="697" HEIGHT="30">
							<String ID="string_259" HPOS="851" VPOS="337" WIDTH="76" HEIGHT="28" WC="0.0" CONTENT="obyer"/><SP WIDTH="5" VPOS="337" HPOS="927"/>
							<String ID="string_260" HPOS="932" VPOS="339" WIDTH="21" HEIGHT="21" WC="0.2" CONTENT="is"/><SP WIDTH="10" VPOS="339" HPOS="953"/>
							<String ID="string_261" HPOS="963" VPOS="336" WIDTH="77" HEIGHT="24" WC="0.48" CONTENT="make"/><SP WIDTH="9" VPOS="336" HPOS="1040"/>
							<String ID="string_262" HPOS="1049" VPOS="339" WIDTH="14" HEIGHT="21" WC="0.0" CONTENT="Ut"/><SP WIDTH="9" VPOS="339" HPOS="1063"/>
							<String ID="string_263" HPOS="1072" VPOS="336" WIDTH="135" HEIGHT="24" WC="0.1" CONTENT="achasatle"/><SP WIDTH="8" VPOS="336" HPOS="1207"/>
							<String ID="string_264" HPOS="1215" VPOS="339" WIDTH="28" HEIGHT="21" WC="0.96" CONTENT="to"/><SP WIDTH="9" VPOS="339" HPOS="1243"/>
							<String ID="string_265" HPOS="1252" VPOS="337" WIDTH="102" HEIGHT="23" WC="0.93" CONTENT="bestow"/><SP WIDTH="10" VPOS="337" HPOS="1354"/>
							<String ID="string_266" HPOS="1364" VPOS="338" WIDTH="64" HEIGHT="21" WC="0.89" CONTENT="such"/><SP WIDTH="10" VPOS="338" HPOS="1428"/>
							<String ID="string_267" HPOS="1438" VPOS="335" WIDTH="41" HEIGHT="24" WC="0.69" CONTENT="ad"/><SP WIDTH="9" VPOS="335" HPOS="1479"/>
							<String ID="string_268" HPOS="1488" VPOS="341" WIDTH="36" HEIGHT="18" WC="0.72" CONTENT="on"/><SP WIDTH="9" VPOS="341" HPOS="1524"/>
							<String ID="string_269" HPOS="1533" VPOS="340" WIDTH="15" HEIGHT="19" WC="0.81" CONTENT="a"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="852" VPOS="375" WIDTH="628" HEIGHT="31">
							<String ID="string_270" HPOS="852" VPOS="379" WIDTH="48" HEIGHT="21" WC="0.64" CONTENT="lene"/><SP WIDTH="10" VPOS="379" HPOS="900"/>
							<String ID="string_271" HPOS="910" VPOS="377" WIDTH="81" HEIGHT="24" WC="0.2" CONTENT="uncles"/><SP WIDTH="11" VPOS="377" HPOS="991"/>
							<String ID="string_272" HPOS="1002" VPOS="382" WIDTH="44" HEIGHT="19" WC="0.83" CONTENT="our"/><SP WIDTH="11" VPOS="382" HPOS="1046"/>
							<String ID="string_273" HPOS="1057" VPOS="376" WIDTH="52" HEIGHT="30" WC="0.19" CONTENT="flag"/><SP WIDTH="10" VPOS="376" HPOS="1109"/>
							<String ID="string_274" HPOS="1119" VPOS="377" WIDTH="124" HEIGHT="23" WC="0.64" CONTENT="between"/><SP WIDTH="10" VPOS="377" HPOS="1243"/>
							<String ID="string_275" HPOS="1253" VPOS="376" WIDTH="112" HEIGHT="24" WC="0.68" CONTENT="Panama"/><SP WIDTH="9" VPOS="376" HPOS="1365"/>
							<String ID="string_276" HPOS="1374" VPOS="375" WIDTH="52" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="375" HPOS="1426"/>
							<String ID="string_277" HPOS="1436" VPOS="376" WIDTH="44" HEIGHT="24" WC="0.92" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="852" VPOS="416" WIDTH="632" HEIGHT="28">
							<String ID="string_278" HPOS="852" VPOS="420" WIDTH="112" HEIGHT="21" WC="0.87" CONTENT="western"/><SP WIDTH="11" VPOS="420" HPOS="964"/>
							<String ID="string_279" HPOS="975" VPOS="418" WIDTH="80" HEIGHT="23" WC="0.96" CONTENT="South"/><SP WIDTH="10" VPOS="418" HPOS="1055"/>
							<String ID="string_280" HPOS="1065" VPOS="417" WIDTH="131" HEIGHT="23" WC="0.67" CONTENT="American"/><SP WIDTH="10" VPOS="417" HPOS="1196"/>
							<String ID="string_281" HPOS="1206" VPOS="419" WIDTH="76" HEIGHT="25" WC="0.73" CONTENT="ports."/><SP WIDTH="12" VPOS="419" HPOS="1282"/>
							<String ID="string_282" HPOS="1294" VPOS="416" WIDTH="33" HEIGHT="27" WC="0.95" CONTENT="By"/><SP WIDTH="9" VPOS="416" HPOS="1327"/>
							<String ID="string_283" HPOS="1336" VPOS="419" WIDTH="47" HEIGHT="21" WC="0.57" CONTENT="thts"/><SP WIDTH="9" VPOS="419" HPOS="1383"/>
							<String ID="string_284" HPOS="1392" VPOS="421" WIDTH="92" HEIGHT="18" WC="0.95" CONTENT="means"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="852" VPOS="456" WIDTH="615" HEIGHT="25">
							<String ID="string_285" HPOS="852" VPOS="457" WIDTH="78" HEIGHT="24" WC="0.82" CONTENT="Touch"/><SP WIDTH="9" VPOS="457" HPOS="930"/>
							<String ID="string_286" HPOS="939" VPOS="458" WIDTH="73" HEIGHT="22" WC="0.60" CONTENT="lade"/><SP WIDTH="10" VPOS="458" HPOS="1012"/>
							<String ID="string_287" HPOS="1022" VPOS="462" WIDTH="61" HEIGHT="18" WC="0.95" CONTENT="now"/><SP WIDTH="8" VPOS="462" HPOS="1083"/>
							<String ID="string_288" HPOS="1091" VPOS="456" WIDTH="117" HEIGHT="25" WC="0.0" CONTENT="cheated"/><SP WIDTH="10" VPOS="456" HPOS="1208"/>
							<String ID="string_289" HPOS="1218" VPOS="458" WIDTH="28" HEIGHT="22" WC="0.94" CONTENT="to"/><SP WIDTH="7" VPOS="458" HPOS="1246"/>
							<String ID="string_290" HPOS="1253" VPOS="456" WIDTH="72" HEIGHT="23" WC="0.70" CONTENT="other"/><SP WIDTH="11" VPOS="456" HPOS="1325"/>
							<String ID="string_291" HPOS="1336" VPOS="459" WIDTH="131" HEIGHT="21" WC="0.0" CONTENT="Countries"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="852" VPOS="495" WIDTH="682" HEIGHT="32">
							<String ID="string_292" HPOS="852" VPOS="497" WIDTH="79" HEIGHT="30" WC="0.46" CONTENT="mught"/><SP WIDTH="10" VPOS="497" HPOS="931"/>
							<String ID="string_293" HPOS="941" VPOS="496" WIDTH="35" HEIGHT="24" WC="0.96" CONTENT="be"/><SP WIDTH="9" VPOS="496" HPOS="976"/>
							<String ID="string_294" HPOS="985" VPOS="496" WIDTH="112" HEIGHT="30" WC="0.37" CONTENT="brought"/><SP WIDTH="11" VPOS="496" HPOS="1097"/>
							<String ID="string_295" HPOS="1108" VPOS="499" WIDTH="68" HEIGHT="23" WC="0.70" CONTENT="tous"/><SP WIDTH="13" VPOS="499" HPOS="1176"/>
							<String ID="string_296" HPOS="1189" VPOS="499" WIDTH="27" HEIGHT="20" WC="0.75" CONTENT="to"/><SP WIDTH="10" VPOS="499" HPOS="1216"/>
							<String ID="string_297" HPOS="1226" VPOS="497" WIDTH="42" HEIGHT="23" WC="0.87" CONTENT="the"/><SP WIDTH="10" VPOS="497" HPOS="1268"/>
							<String ID="string_298" HPOS="1278" VPOS="496" WIDTH="95" HEIGHT="23" WC="0.95" CONTENT="mutual"/><SP WIDTH="10" VPOS="496" HPOS="1373"/>
							<String ID="string_299" HPOS="1383" VPOS="495" WIDTH="151" HEIGHT="29" WC="0.44" CONTENT="advantage"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="852" VPOS="533" WIDTH="664" HEIGHT="32">
							<String ID="string_300" HPOS="852" VPOS="536" WIDTH="27" HEIGHT="25" WC="0.60" CONTENT="of"/><SP WIDTH="9" VPOS="536" HPOS="879"/>
							<String ID="string_301" HPOS="888" VPOS="539" WIDTH="47" HEIGHT="21" WC="0.24" CONTENT="tus"/><SP WIDTH="9" VPOS="539" HPOS="935"/>
							<String ID="string_302" HPOS="944" VPOS="540" WIDTH="109" HEIGHT="24" WC="0.87" CONTENT="country"/><SP WIDTH="7" VPOS="540" HPOS="1053"/>
							<String ID="string_303" HPOS="1060" VPOS="536" WIDTH="53" HEIGHT="26" WC="0.94" CONTENT="and"/><SP WIDTH="10" VPOS="536" HPOS="1113"/>
							<String ID="string_304" HPOS="1123" VPOS="537" WIDTH="76" HEIGHT="23" WC="0.93" CONTENT="those"/><SP WIDTH="9" VPOS="537" HPOS="1199"/>
							<String ID="string_305" HPOS="1208" VPOS="537" WIDTH="67" HEIGHT="28" WC="0.50" CONTENT="hing"/><SP WIDTH="9" VPOS="537" HPOS="1275"/>
							<String ID="string_306" HPOS="1284" VPOS="541" WIDTH="23" HEIGHT="18" WC="0.66" CONTENT="in"/><SP WIDTH="10" VPOS="541" HPOS="1307"/>
							<String ID="string_307" HPOS="1317" VPOS="537" WIDTH="51" HEIGHT="23" WC="0.89" CONTENT="that"/><SP WIDTH="10" VPOS="537" HPOS="1368"/>
							<String ID="string_308" HPOS="1378" VPOS="538" WIDTH="101" HEIGHT="26" WC="0.91" CONTENT="quarter"/><SP WIDTH="10" VPOS="538" HPOS="1479"/>
							<String ID="string_309" HPOS="1489" VPOS="533" WIDTH="27" HEIGHT="25" WC="0.91" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="853" VPOS="575" WIDTH="598" HEIGHT="28">
							<String ID="string_310" HPOS="853" VPOS="578" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="578" HPOS="896"/>
							<String ID="string_311" HPOS="905" VPOS="579" WIDTH="132" HEIGHT="22" WC="0.33" CONTENT="continent"/><SP WIDTH="10" VPOS="579" HPOS="1037"/>
							<String ID="string_312" HPOS="1047" VPOS="577" WIDTH="27" HEIGHT="23" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="577" HPOS="1074"/>
							<String ID="string_313" HPOS="1084" VPOS="577" WIDTH="115" HEIGHT="23" WC="0.53" CONTENT="America"/><SP WIDTH="20" VPOS="577" HPOS="1199"/>
							<String ID="string_314" HPOS="1219" VPOS="576" WIDTH="47" HEIGHT="24" WC="0.91" CONTENT="The"/><SP WIDTH="10" VPOS="576" HPOS="1266"/>
							<String ID="string_315" HPOS="1276" VPOS="578" WIDTH="86" HEIGHT="25" WC="0.59" CONTENT="report"/><SP WIDTH="10" VPOS="578" HPOS="1362"/>
							<String ID="string_316" HPOS="1372" VPOS="575" WIDTH="25" HEIGHT="25" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="575" HPOS="1397"/>
							<String ID="string_317" HPOS="1407" VPOS="577" WIDTH="44" HEIGHT="22" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="854" VPOS="616" WIDTH="664" HEIGHT="29">
							<String ID="string_318" HPOS="854" VPOS="619" WIDTH="134" HEIGHT="24" WC="0.3" CONTENT="Secretary"/><SP WIDTH="8" VPOS="619" HPOS="988"/>
							<String ID="string_319" HPOS="996" VPOS="616" WIDTH="27" HEIGHT="23" WC="0.69" CONTENT="Of"/><SP WIDTH="9" VPOS="616" HPOS="1023"/>
							<String ID="string_320" HPOS="1032" VPOS="617" WIDTH="43" HEIGHT="23" WC="0.91" CONTENT="the"/><SP WIDTH="16" VPOS="617" HPOS="1075"/>
							<String ID="string_321" HPOS="1091" VPOS="616" WIDTH="117" HEIGHT="28" WC="0.92" CONTENT="Treasury"/><SP WIDTH="8" VPOS="616" HPOS="1208"/>
							<String ID="string_322" HPOS="1216" VPOS="616" WIDTH="45" HEIGHT="24" WC="0.81" CONTENT="will"/><SP WIDTH="11" VPOS="616" HPOS="1261"/>
							<String ID="string_323" HPOS="1272" VPOS="616" WIDTH="72" HEIGHT="24" WC="0.92" CONTENT="show"/><SP WIDTH="9" VPOS="616" HPOS="1344"/>
							<String ID="string_324" HPOS="1353" VPOS="621" WIDTH="34" HEIGHT="19" WC="0.94" CONTENT="an"/><SP WIDTH="10" VPOS="621" HPOS="1387"/>
							<String ID="string_325" HPOS="1397" VPOS="617" WIDTH="121" HEIGHT="28" WC="0.71" CONTENT="alarming"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="853" VPOS="654" WIDTH="669" HEIGHT="32">
							<String ID="string_326" HPOS="853" VPOS="656" WIDTH="85" HEIGHT="30" WC="0.27" CONTENT="Jaling"/><SP WIDTH="9" VPOS="656" HPOS="938"/>
							<String ID="string_327" HPOS="947" VPOS="656" WIDTH="37" HEIGHT="24" WC="0.91" CONTENT="off"/><SP WIDTH="9" VPOS="656" HPOS="984"/>
							<String ID="string_328" HPOS="993" VPOS="663" WIDTH="23" HEIGHT="16" WC="0.31" CONTENT="mn"/><SP WIDTH="9" VPOS="663" HPOS="1016"/>
							<String ID="string_329" HPOS="1025" VPOS="662" WIDTH="44" HEIGHT="19" WC="0.64" CONTENT="our"/><SP WIDTH="11" VPOS="662" HPOS="1069"/>
							<String ID="string_330" HPOS="1080" VPOS="662" WIDTH="115" HEIGHT="23" WC="0.57" CONTENT="Carrying"/><SP WIDTH="10" VPOS="662" HPOS="1195"/>
							<String ID="string_331" HPOS="1205" VPOS="656" WIDTH="73" HEIGHT="24" WC="0.95" CONTENT="trade"/><SP WIDTH="9" VPOS="656" HPOS="1278"/>
							<String ID="string_332" HPOS="1287" VPOS="654" WIDTH="37" HEIGHT="25" WC="0.89" CONTENT="for"/><SP WIDTH="11" VPOS="654" HPOS="1324"/>
							<String ID="string_333" HPOS="1335" VPOS="656" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="656" HPOS="1378"/>
							<String ID="string_334" HPOS="1387" VPOS="657" WIDTH="47" HEIGHT="23" WC="0.44" CONTENT="last"/><SP WIDTH="10" VPOS="657" HPOS="1434"/>
							<String ID="string_335" HPOS="1444" VPOS="658" WIDTH="44" HEIGHT="21" WC="0.89" CONTENT="ten"/><SP WIDTH="9" VPOS="658" HPOS="1488"/>
							<String ID="string_336" HPOS="1497" VPOS="660" WIDTH="25" HEIGHT="19" WC="0.77" CONTENT="oF"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="853" VPOS="695" WIDTH="680" HEIGHT="29">
							<String ID="string_337" HPOS="853" VPOS="698" WIDTH="92" HEIGHT="22" WC="0.64" CONTENT="twelve"/><SP WIDTH="10" VPOS="698" HPOS="945"/>
							<String ID="string_338" HPOS="955" VPOS="702" WIDTH="77" HEIGHT="22" WC="0.0" CONTENT="yor,"/><SP WIDTH="12" VPOS="702" HPOS="1032"/>
							<String ID="string_339" HPOS="1044" VPOS="697" WIDTH="53" HEIGHT="23" WC="0.91" CONTENT="and"/><SP WIDTH="9" VPOS="697" HPOS="1097"/>
							<String ID="string_340" HPOS="1106" VPOS="701" WIDTH="69" HEIGHT="19" WC="0.82" CONTENT="even"/><SP WIDTH="9" VPOS="701" HPOS="1175"/>
							<String ID="string_341" HPOS="1184" VPOS="695" WIDTH="36" HEIGHT="25" WC="0.77" CONTENT="for"/><SP WIDTH="11" VPOS="695" HPOS="1220"/>
							<String ID="string_342" HPOS="1231" VPOS="696" WIDTH="44" HEIGHT="23" WC="0.77" CONTENT="the"/><SP WIDTH="8" VPOS="696" HPOS="1275"/>
							<String ID="string_343" HPOS="1283" VPOS="699" WIDTH="58" HEIGHT="25" WC="0.95" CONTENT="past"/><SP WIDTH="9" VPOS="699" HPOS="1341"/>
							<String ID="string_344" HPOS="1350" VPOS="701" WIDTH="58" HEIGHT="21" WC="0.64" CONTENT="year"/><SP WIDTH="20" VPOS="701" HPOS="1408"/>
							<String ID="string_345" HPOS="1428" VPOS="695" WIDTH="52" HEIGHT="24" WC="0.16" CONTENT="ido"/><SP WIDTH="9" VPOS="695" HPOS="1480"/>
							<String ID="string_346" HPOS="1489" VPOS="698" WIDTH="44" HEIGHT="20" WC="0.86" CONTENT="not"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="852" VPOS="737" WIDTH="675" HEIGHT="27">
							<String ID="string_347" HPOS="852" VPOS="737" WIDTH="102" HEIGHT="24" WC="0.69" CONTENT="belewe"/><SP WIDTH="10" VPOS="737" HPOS="954"/>
							<String ID="string_348" HPOS="964" VPOS="737" WIDTH="52" HEIGHT="24" WC="0.90" CONTENT="that"/><SP WIDTH="9" VPOS="737" HPOS="1016"/>
							<String ID="string_349" HPOS="1025" VPOS="737" WIDTH="84" HEIGHT="27" WC="0.57" CONTENT="pubbe"/><SP WIDTH="12" VPOS="737" HPOS="1109"/>
							<String ID="string_350" HPOS="1121" VPOS="739" WIDTH="114" HEIGHT="21" WC="0.0" CONTENT="teauure"/><SP WIDTH="9" VPOS="739" HPOS="1235"/>
							<String ID="string_351" HPOS="1244" VPOS="741" WIDTH="51" HEIGHT="19" WC="0.94" CONTENT="can"/><SP WIDTH="9" VPOS="741" HPOS="1295"/>
							<String ID="string_352" HPOS="1304" VPOS="737" WIDTH="35" HEIGHT="23" WC="0.96" CONTENT="be"/><SP WIDTH="8" VPOS="737" HPOS="1339"/>
							<String ID="string_353" HPOS="1347" VPOS="737" WIDTH="82" HEIGHT="22" WC="0.0" CONTENT="beter"/><SP WIDTH="11" VPOS="737" HPOS="1429"/>
							<String ID="string_354" HPOS="1440" VPOS="741" WIDTH="87" HEIGHT="23" WC="0.35" CONTENT="expen"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="852" VPOS="775" WIDTH="649" HEIGHT="29">
							<String ID="string_355" HPOS="852" VPOS="777" WIDTH="56" HEIGHT="23" WC="0.66" CONTENT="ded"/><SP WIDTH="10" VPOS="777" HPOS="908"/>
							<String ID="string_356" HPOS="918" VPOS="782" WIDTH="23" HEIGHT="18" WC="0.62" CONTENT="wn"/><SP WIDTH="9" VPOS="782" HPOS="941"/>
							<String ID="string_357" HPOS="950" VPOS="778" WIDTH="43" HEIGHT="22" WC="0.63" CONTENT="the"/><SP WIDTH="10" VPOS="778" HPOS="993"/>
							<String ID="string_358" HPOS="1003" VPOS="779" WIDTH="103" HEIGHT="21" WC="0.37" CONTENT="interest"/><SP WIDTH="9" VPOS="779" HPOS="1106"/>
							<String ID="string_359" HPOS="1115" VPOS="776" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="776" HPOS="1142"/>
							<String ID="string_360" HPOS="1151" VPOS="777" WIDTH="44" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="777" HPOS="1195"/>
							<String ID="string_361" HPOS="1204" VPOS="776" WIDTH="86" HEIGHT="24" WC="0.46" CONTENT="whole"/><SP WIDTH="10" VPOS="776" HPOS="1290"/>
							<String ID="string_362" HPOS="1300" VPOS="777" WIDTH="98" HEIGHT="27" WC="0.95" CONTENT="people"/><SP WIDTH="10" VPOS="777" HPOS="1398"/>
							<String ID="string_363" HPOS="1408" VPOS="775" WIDTH="61" HEIGHT="25" WC="0.92" CONTENT="than"/><SP WIDTH="9" VPOS="775" HPOS="1469"/>
							<String ID="string_364" HPOS="1478" VPOS="781" WIDTH="23" HEIGHT="17" WC="0.64" CONTENT="mn"/>
						</TextLine>
						<TextLine ID="line_46" HPOS="853" VPOS="814" WIDTH="638" HEIGHT="33">
							<String ID="string_365" HPOS="853" VPOS="820" WIDTH="79" HEIGHT="27" WC="0.67" CONTENT="tying"/><SP WIDTH="11" VPOS="820" HPOS="932"/>
							<String ID="string_366" HPOS="943" VPOS="820" WIDTH="27" HEIGHT="20" WC="0.48" CONTENT="lo"/><SP WIDTH="8" VPOS="820" HPOS="970"/>
							<String ID="string_367" HPOS="978" VPOS="822" WIDTH="107" HEIGHT="19" WC="0.76" CONTENT="recover"/><SP WIDTH="10" VPOS="822" HPOS="1085"/>
							<String ID="string_368" HPOS="1095" VPOS="817" WIDTH="47" HEIGHT="23" WC="0.61" CONTENT="thes"/><SP WIDTH="10" VPOS="817" HPOS="1142"/>
							<String ID="string_369" HPOS="1152" VPOS="816" WIDTH="72" HEIGHT="24" WC="0.49" CONTENT="trade"/><SP WIDTH="19" VPOS="816" HPOS="1224"/>
							<String ID="string_370" HPOS="1243" VPOS="817" WIDTH="33" HEIGHT="22" WC="0.82" CONTENT="An"/><SP WIDTH="9" VPOS="817" HPOS="1276"/>
							<String ID="string_371" HPOS="1285" VPOS="816" WIDTH="171" HEIGHT="27" WC="0.0" CONTENT="expandituse"/><SP WIDTH="8" VPOS="816" HPOS="1456"/>
							<String ID="string_372" HPOS="1464" VPOS="814" WIDTH="27" HEIGHT="25" WC="0.68" CONTENT="at"/>
						</TextLine>
						<TextLine ID="line_47" HPOS="854" VPOS="855" WIDTH="685" HEIGHT="29">
							<String ID="string_373" HPOS="854" VPOS="857" WIDTH="94" HEIGHT="25" WC="0.39" CONTENT="$5,000"/><SP WIDTH="15" VPOS="857" HPOS="948"/>
							<String ID="string_374" HPOS="963" VPOS="850" WIDTH="47" HEIGHT="39" WC="0.73" CONTENT="000"/><SP WIDTH="15" VPOS="850" HPOS="1010"/>
							<String ID="string_375" HPOS="1025" VPOS="862" WIDTH="43" HEIGHT="22" WC="0.93" CONTENT="per"/><SP WIDTH="11" VPOS="862" HPOS="1068"/>
							<String ID="string_376" HPOS="1079" VPOS="861" WIDTH="97" HEIGHT="19" WC="0.88" CONTENT="annum"/><SP WIDTH="10" VPOS="861" HPOS="1176"/>
							<String ID="string_377" HPOS="1186" VPOS="856" WIDTH="34" HEIGHT="23" WC="0.68" CONTENT="for"/><SP WIDTH="12" VPOS="856" HPOS="1220"/>
							<String ID="string_378" HPOS="1232" VPOS="856" WIDTH="44" HEIGHT="23" WC="0.91" CONTENT="the"/><SP WIDTH="9" VPOS="856" HPOS="1276"/>
							<String ID="string_379" HPOS="1285" VPOS="858" WIDTH="58" HEIGHT="21" WC="0.86" CONTENT="next"/><SP WIDTH="10" VPOS="858" HPOS="1343"/>
							<String ID="string_380" HPOS="1353" VPOS="856" WIDTH="49" HEIGHT="23" WC="0.64" CONTENT="tive"/><SP WIDTH="9" VPOS="856" HPOS="1402"/>
							<String ID="string_381" HPOS="1411" VPOS="861" WIDTH="78" HEIGHT="22" WC="0.5" CONTENT="yaarg"/><SP WIDTH="11" VPOS="861" HPOS="1489"/>
							<String ID="string_382" HPOS="1500" VPOS="855" WIDTH="15" HEIGHT="23" WC="0.62" CONTENT="Hf"/><SP WIDTH="10" VPOS="855" HPOS="1515"/>
							<String ID="string_383" HPOS="1525" VPOS="858" WIDTH="14" HEIGHT="20" WC="0.80" CONTENT="it"/>
						</TextLine>
						<TextLine ID="line_48" HPOS="853" VPOS="896" WIDTH="697" HEIGHT="28">
							<String ID="string_384" HPOS="853" VPOS="896" WIDTH="88" HEIGHT="25" WC="0.0" CONTENT="weauich"/><SP WIDTH="10" VPOS="896" HPOS="941"/>
							<String ID="string_385" HPOS="951" VPOS="899" WIDTH="97" HEIGHT="21" WC="0.70" CONTENT="restore"/><SP WIDTH="10" VPOS="899" HPOS="1048"/>
							<String ID="string_386" HPOS="1058" VPOS="900" WIDTH="28" HEIGHT="20" WC="0.45" CONTENT="10"/><SP WIDTH="8" VPOS="900" HPOS="1086"/>
							<String ID="string_387" HPOS="1094" VPOS="902" WIDTH="31" HEIGHT="18" WC="0.45" CONTENT="us"/><SP WIDTH="8" VPOS="902" HPOS="1125"/>
							<String ID="string_388" HPOS="1133" VPOS="902" WIDTH="44" HEIGHT="18" WC="0.68" CONTENT="Gur"/><SP WIDTH="11" VPOS="902" HPOS="1177"/>
							<String ID="string_389" HPOS="1188" VPOS="899" WIDTH="150" HEIGHT="25" WC="0.23" CONTENT="proporion"/><SP WIDTH="9" VPOS="899" HPOS="1338"/>
							<String ID="string_390" HPOS="1347" VPOS="896" WIDTH="26" HEIGHT="23" WC="0.94" CONTENT="of"/><SP WIDTH="10" VPOS="896" HPOS="1373"/>
							<String ID="string_391" HPOS="1383" VPOS="897" WIDTH="44" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="897" HPOS="1427"/>
							<String ID="string_392" HPOS="1436" VPOS="899" WIDTH="114" HEIGHT="25" WC="0.92" CONTENT="carrying"/>
						</TextLine>
						<TextLine ID="line_49" HPOS="853" VPOS="934" WIDTH="647" HEIGHT="30">
							<String ID="string_393" HPOS="853" VPOS="937" WIDTH="74" HEIGHT="24" WC="0.94" CONTENT="trade"/><SP WIDTH="9" VPOS="937" HPOS="927"/>
							<String ID="string_394" HPOS="936" VPOS="937" WIDTH="27" HEIGHT="23" WC="0.94" CONTENT="of"/><SP WIDTH="9" VPOS="937" HPOS="963"/>
							<String ID="string_395" HPOS="972" VPOS="938" WIDTH="44" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="8" VPOS="938" HPOS="1016"/>
							<String ID="string_396" HPOS="1024" VPOS="936" WIDTH="85" HEIGHT="25" WC="0.21" CONTENT="wovld"/><SP WIDTH="12" VPOS="936" HPOS="1109"/>
							<String ID="string_397" HPOS="1121" VPOS="937" WIDTH="89" HEIGHT="23" WC="0.64" CONTENT="would"/><SP WIDTH="9" VPOS="937" HPOS="1210"/>
							<String ID="string_398" HPOS="1219" VPOS="937" WIDTH="35" HEIGHT="22" WC="0.95" CONTENT="be"/><SP WIDTH="9" VPOS="937" HPOS="1254"/>
							<String ID="string_399" HPOS="1263" VPOS="934" WIDTH="135" HEIGHT="30" WC="0.45" CONTENT="profitably"/><SP WIDTH="7" VPOS="934" HPOS="1398"/>
							<String ID="string_400" HPOS="1405" VPOS="941" WIDTH="95" HEIGHT="23" WC="0.83" CONTENT="expen."/>
						</TextLine>
						<TextLine ID="line_50" HPOS="853" VPOS="976" WIDTH="55" HEIGHT="25">
							<String ID="string_401" HPOS="853" VPOS="976" WIDTH="55" HEIGHT="25" WC="0.95" CONTENT="ded"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
