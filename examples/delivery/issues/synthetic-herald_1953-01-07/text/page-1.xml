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
		<Page WIDTH="1604" HEIGHT="1176" PHYSICAL_IMG_NR="0" ID="page_0">
			<PrintSpace HPOS="0" VPOS="0" WIDTH="1604" HEIGHT="1176">
				<ComposedBlock ID="cblock_0" HPOS="51" VPOS="55" WIDTH="698" HEIGHT="869">
					<TextBlock ID="block_0" HPOS="51" VPOS="55" WIDTH="698" HEIGHT="869">
						<TextLine ID="line_0" HPOS="53" VPOS="55" WIDTH="630" HEIGHT="32">
							<String ID="string_0" HPOS="53" VPOS="57" WIDTH="45" HEIGHT="23" WC="0.95" CONTENT="We"/><SP WIDTH="9" VPOS="57" HPOS="98"/>
							<String ID="string_1" HPOS="107" VPOS="56" WIDTH="67" HEIGHT="23" WC="0.29" CONTENT="hae"/><SP WIDTH="10" VPOS="56" HPOS="174"/>
							<String ID="string_2" HPOS="184" VPOS="56" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="had"/><SP WIDTH="10" VPOS="56" HPOS="236"/>
							<String ID="string_3" HPOS="246" VPOS="59" WIDTH="27" HEIGHT="20" WC="0.86" CONTENT="to"/><SP WIDTH="8" VPOS="59" HPOS="273"/>
							<String ID="string_4" HPOS="281" VPOS="55" WIDTH="63" HEIGHT="31" WC="0.64" CONTENT="fight"/><SP WIDTH="9" VPOS="55" HPOS="344"/>
							<String ID="string_5" HPOS="353" VPOS="56" WIDTH="63" HEIGHT="24" WC="0.94" CONTENT="hard"/><SP WIDTH="10" VPOS="56" HPOS="416"/>
							<String ID="string_6" HPOS="426" VPOS="60" WIDTH="101" HEIGHT="27" WC="0.29" CONTENT="agaist"/><SP WIDTH="10" VPOS="60" HPOS="527"/>
							<String ID="string_7" HPOS="537" VPOS="59" WIDTH="76" HEIGHT="22" WC="0.95" CONTENT="those"/><SP WIDTH="10" VPOS="59" HPOS="613"/>
							<String ID="string_8" HPOS="623" VPOS="58" WIDTH="60" HEIGHT="23" WC="0.69" CONTENT="who"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="53" VPOS="96" WIDTH="649" HEIGHT="31">
							<String ID="string_9" HPOS="53" VPOS="97" WIDTH="87" HEIGHT="23" WC="0.95" CONTENT="would"/><SP WIDTH="9" VPOS="97" HPOS="140"/>
							<String ID="string_10" HPOS="149" VPOS="102" WIDTH="48" HEIGHT="18" WC="0.82" CONTENT="use"/><SP WIDTH="9" VPOS="102" HPOS="197"/>
							<String ID="string_11" HPOS="206" VPOS="101" WIDTH="45" HEIGHT="19" WC="0.71" CONTENT="Gul"/><SP WIDTH="11" VPOS="101" HPOS="251"/>
							<String ID="string_12" HPOS="262" VPOS="102" WIDTH="138" HEIGHT="19" WC="0.44" CONTENT="resources"/><SP WIDTH="9" VPOS="102" HPOS="400"/>
							<String ID="string_13" HPOS="409" VPOS="96" WIDTH="35" HEIGHT="24" WC="0.87" CONTENT="for"/><SP WIDTH="11" VPOS="96" HPOS="444"/>
							<String ID="string_14" HPOS="455" VPOS="99" WIDTH="96" HEIGHT="26" WC="0.34" CONTENT="prvale"/><SP WIDTH="9" VPOS="99" HPOS="551"/>
							<String ID="string_15" HPOS="560" VPOS="97" WIDTH="89" HEIGHT="30" WC="0.63" CONTENT="greed"/><SP WIDTH="12" VPOS="97" HPOS="649"/>
							<String ID="string_16" HPOS="661" VPOS="103" WIDTH="41" HEIGHT="18" WC="0.87" CONTENT="we"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="52" VPOS="137" WIDTH="657" HEIGHT="27">
							<String ID="string_17" HPOS="52" VPOS="137" WIDTH="67" HEIGHT="23" WC="0.60" CONTENT="haw"/><SP WIDTH="9" VPOS="137" HPOS="119"/>
							<String ID="string_18" HPOS="128" VPOS="139" WIDTH="53" HEIGHT="21" WC="0.87" CONTENT="met"/><SP WIDTH="9" VPOS="139" HPOS="181"/>
							<String ID="string_19" HPOS="190" VPOS="137" WIDTH="129" HEIGHT="25" WC="0.75" CONTENT="setbacks"/><SP WIDTH="11" VPOS="137" HPOS="319"/>
							<String ID="string_20" HPOS="330" VPOS="143" WIDTH="41" HEIGHT="17" WC="0.94" CONTENT="we"/><SP WIDTH="9" VPOS="143" HPOS="371"/>
							<String ID="string_21" HPOS="380" VPOS="137" WIDTH="67" HEIGHT="24" WC="0.93" CONTENT="have"/><SP WIDTH="9" VPOS="137" HPOS="447"/>
							<String ID="string_22" HPOS="456" VPOS="137" WIDTH="53" HEIGHT="24" WC="0.86" CONTENT="had"/><SP WIDTH="10" VPOS="137" HPOS="509"/>
							<String ID="string_23" HPOS="519" VPOS="139" WIDTH="27" HEIGHT="22" WC="0.84" CONTENT="to"/><SP WIDTH="7" VPOS="139" HPOS="546"/>
							<String ID="string_24" HPOS="553" VPOS="137" WIDTH="77" HEIGHT="27" WC="0.91" CONTENT="delay"/><SP WIDTH="10" VPOS="137" HPOS="630"/>
							<String ID="string_25" HPOS="640" VPOS="137" WIDTH="69" HEIGHT="23" WC="0.95" CONTENT="work"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="52" VPOS="175" WIDTH="661" HEIGHT="29">
							<String ID="string_26" HPOS="52" VPOS="177" WIDTH="119" HEIGHT="23" WC="0.96" CONTENT="because"/><SP WIDTH="9" VPOS="177" HPOS="171"/>
							<String ID="string_27" HPOS="180" VPOS="175" WIDTH="27" HEIGHT="26" WC="0.95" CONTENT="of"/><SP WIDTH="8" VPOS="175" HPOS="207"/>
							<String ID="string_28" HPOS="215" VPOS="176" WIDTH="115" HEIGHT="24" WC="0.93" CONTENT="defense"/><SP WIDTH="9" VPOS="176" HPOS="330"/>
							<String ID="string_29" HPOS="339" VPOS="179" WIDTH="125" HEIGHT="25" WC="0.38" CONTENT="pnonbes,"/><SP WIDTH="12" VPOS="179" HPOS="464"/>
							<String ID="string_30" HPOS="476" VPOS="176" WIDTH="45" HEIGHT="24" WC="0.93" CONTENT="bul"/><SP WIDTH="9" VPOS="176" HPOS="521"/>
							<String ID="string_31" HPOS="530" VPOS="181" WIDTH="35" HEIGHT="20" WC="0.93" CONTENT="on"/><SP WIDTH="9" VPOS="181" HPOS="565"/>
							<String ID="string_32" HPOS="574" VPOS="177" WIDTH="43" HEIGHT="24" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="177" HPOS="617"/>
							<String ID="string_33" HPOS="627" VPOS="178" WIDTH="86" HEIGHT="23" WC="0.80" CONTENT="whole"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="51" VPOS="215" WIDTH="675" HEIGHT="31">
							<String ID="string_34" HPOS="51" VPOS="222" WIDTH="42" HEIGHT="18" WC="0.91" CONTENT="we"/><SP WIDTH="9" VPOS="222" HPOS="93"/>
							<String ID="string_35" HPOS="102" VPOS="221" WIDTH="50" HEIGHT="20" WC="0.83" CONTENT="Can"/><SP WIDTH="9" VPOS="221" HPOS="152"/>
							<String ID="string_36" HPOS="161" VPOS="217" WIDTH="35" HEIGHT="23" WC="0.93" CONTENT="be"/><SP WIDTH="9" VPOS="217" HPOS="196"/>
							<String ID="string_37" HPOS="205" VPOS="216" WIDTH="84" HEIGHT="29" WC="0.95" CONTENT="proud"/><SP WIDTH="11" VPOS="216" HPOS="289"/>
							<String ID="string_38" HPOS="300" VPOS="215" WIDTH="25" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="215" HPOS="325"/>
							<String ID="string_39" HPOS="335" VPOS="222" WIDTH="44" HEIGHT="18" WC="0.89" CONTENT="out"/><SP WIDTH="11" VPOS="222" HPOS="379"/>
							<String ID="string_40" HPOS="390" VPOS="217" WIDTH="94" HEIGHT="24" WC="0.85" CONTENT="record"/><SP WIDTH="9" VPOS="217" HPOS="484"/>
							<String ID="string_41" HPOS="493" VPOS="221" WIDTH="23" HEIGHT="19" WC="0.92" CONTENT="in"/><SP WIDTH="9" VPOS="221" HPOS="516"/>
							<String ID="string_42" HPOS="525" VPOS="219" WIDTH="146" HEIGHT="27" WC="0.37" CONTENT="protecting"/><SP WIDTH="10" VPOS="219" HPOS="671"/>
							<String ID="string_43" HPOS="681" VPOS="223" WIDTH="45" HEIGHT="18" WC="0.92" CONTENT="our"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="52" VPOS="255" WIDTH="654" HEIGHT="31">
							<String ID="string_44" HPOS="52" VPOS="256" WIDTH="96" HEIGHT="24" WC="0.73" CONTENT="natural"/><SP WIDTH="10" VPOS="256" HPOS="148"/>
							<String ID="string_45" HPOS="158" VPOS="255" WIDTH="120" HEIGHT="31" WC="0.69" CONTENT="heritage."/><SP WIDTH="13" VPOS="255" HPOS="278"/>
							<String ID="string_46" HPOS="291" VPOS="256" WIDTH="53" HEIGHT="24" WC="0.84" CONTENT="and"/><SP WIDTH="9" VPOS="256" HPOS="344"/>
							<String ID="string_47" HPOS="353" VPOS="262" WIDTH="24" HEIGHT="17" WC="0.84" CONTENT="in"/><SP WIDTH="9" VPOS="262" HPOS="377"/>
							<String ID="string_48" HPOS="386" VPOS="262" WIDTH="73" HEIGHT="24" WC="0.58" CONTENT="using"/><SP WIDTH="10" VPOS="262" HPOS="459"/>
							<String ID="string_49" HPOS="469" VPOS="262" WIDTH="43" HEIGHT="18" WC="0.67" CONTENT="our"/><SP WIDTH="12" VPOS="262" HPOS="512"/>
							<String ID="string_50" HPOS="524" VPOS="262" WIDTH="138" HEIGHT="19" WC="0.87" CONTENT="resources"/><SP WIDTH="9" VPOS="262" HPOS="662"/>
							<String ID="string_51" HPOS="671" VPOS="257" WIDTH="35" HEIGHT="24" WC="0.96" CONTENT="for"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="52" VPOS="296" WIDTH="697" HEIGHT="30">
							<String ID="string_52" HPOS="52" VPOS="296" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="8" VPOS="296" HPOS="96"/>
							<String ID="string_53" HPOS="104" VPOS="296" WIDTH="85" HEIGHT="28" WC="0.91" CONTENT="public"/><SP WIDTH="10" VPOS="296" HPOS="189"/>
							<String ID="string_54" HPOS="199" VPOS="296" WIDTH="76" HEIGHT="30" WC="0.94" CONTENT="good"/><SP WIDTH="18" VPOS="296" HPOS="275"/>
							<String ID="string_55" HPOS="293" VPOS="298" WIDTH="67" HEIGHT="22" WC="0.89" CONTENT="Here"/><SP WIDTH="10" VPOS="298" HPOS="360"/>
							<String ID="string_56" HPOS="370" VPOS="300" WIDTH="19" HEIGHT="20" WC="0.93" CONTENT="is"/><SP WIDTH="9" VPOS="300" HPOS="389"/>
							<String ID="string_57" HPOS="398" VPOS="297" WIDTH="107" HEIGHT="24" WC="0.95" CONTENT="another"/><SP WIDTH="11" VPOS="297" HPOS="505"/>
							<String ID="string_58" HPOS="516" VPOS="300" WIDTH="122" HEIGHT="24" WC="0.94" CONTENT="question"/><SP WIDTH="9" VPOS="300" HPOS="638"/>
							<String ID="string_59" HPOS="647" VPOS="303" WIDTH="40" HEIGHT="18" WC="0.95" CONTENT="we"/><SP WIDTH="10" VPOS="303" HPOS="687"/>
							<String ID="string_60" HPOS="697" VPOS="298" WIDTH="52" HEIGHT="23" WC="0.91" CONTENT="had"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="52" VPOS="335" WIDTH="677" HEIGHT="29">
							<String ID="string_61" HPOS="52" VPOS="339" WIDTH="27" HEIGHT="21" WC="0.77" CONTENT="to"/><SP WIDTH="9" VPOS="339" HPOS="79"/>
							<String ID="string_62" HPOS="88" VPOS="335" WIDTH="59" HEIGHT="25" WC="0.82" CONTENT="face"/><SP WIDTH="10" VPOS="335" HPOS="147"/>
							<String ID="string_63" HPOS="157" VPOS="339" WIDTH="24" HEIGHT="21" WC="0.75" CONTENT="at"/><SP WIDTH="10" VPOS="339" HPOS="181"/>
							<String ID="string_64" HPOS="191" VPOS="336" WIDTH="44" HEIGHT="24" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="336" HPOS="235"/>
							<String ID="string_65" HPOS="244" VPOS="337" WIDTH="72" HEIGHT="23" WC="0.92" CONTENT="war&#39;s"/><SP WIDTH="9" VPOS="337" HPOS="316"/>
							<String ID="string_66" HPOS="325" VPOS="338" WIDTH="74" HEIGHT="22" WC="0.88" CONTENT="close:"/><SP WIDTH="15" VPOS="338" HPOS="399"/>
							<String ID="string_67" HPOS="414" VPOS="336" WIDTH="93" HEIGHT="25" WC="0.94" CONTENT="Would"/><SP WIDTH="10" VPOS="336" HPOS="507"/>
							<String ID="string_68" HPOS="517" VPOS="343" WIDTH="40" HEIGHT="17" WC="0.95" CONTENT="we"/><SP WIDTH="9" VPOS="343" HPOS="557"/>
							<String ID="string_69" HPOS="566" VPOS="340" WIDTH="127" HEIGHT="24" WC="0.57" CONTENT="continue,"/><SP WIDTH="13" VPOS="340" HPOS="693"/>
							<String ID="string_70" HPOS="706" VPOS="342" WIDTH="23" HEIGHT="18" WC="0.69" CONTENT="in"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="52" VPOS="376" WIDTH="618" HEIGHT="29">
							<String ID="string_71" HPOS="52" VPOS="382" WIDTH="86" HEIGHT="23" WC="0.13" CONTENT="peace"/><SP WIDTH="10" VPOS="382" HPOS="138"/>
							<String ID="string_72" HPOS="148" VPOS="382" WIDTH="29" HEIGHT="18" WC="0.93" CONTENT="as"/><SP WIDTH="8" VPOS="382" HPOS="177"/>
							<String ID="string_73" HPOS="185" VPOS="376" WIDTH="58" HEIGHT="24" WC="0.92" CONTENT="well"/><SP WIDTH="9" VPOS="376" HPOS="243"/>
							<String ID="string_74" HPOS="252" VPOS="381" WIDTH="29" HEIGHT="20" WC="0.90" CONTENT="as"/><SP WIDTH="8" VPOS="381" HPOS="281"/>
							<String ID="string_75" HPOS="289" VPOS="381" WIDTH="50" HEIGHT="19" WC="0.72" CONTENT="war"/><SP WIDTH="18" VPOS="381" HPOS="339"/>
							<String ID="string_76" HPOS="357" VPOS="379" WIDTH="27" HEIGHT="21" WC="0.72" CONTENT="fo"/><SP WIDTH="9" VPOS="379" HPOS="384"/>
							<String ID="string_77" HPOS="393" VPOS="380" WIDTH="120" HEIGHT="24" WC="0.80" CONTENT="promote"/><SP WIDTH="10" VPOS="380" HPOS="513"/>
							<String ID="string_78" HPOS="523" VPOS="377" WIDTH="113" HEIGHT="28" WC="0.84" CONTENT="equality"/><SP WIDTH="8" VPOS="377" HPOS="636"/>
							<String ID="string_79" HPOS="644" VPOS="376" WIDTH="26" HEIGHT="25" WC="0.79" CONTENT="af"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="51" VPOS="416" WIDTH="686" HEIGHT="30">
							<String ID="string_80" HPOS="51" VPOS="412" WIDTH="82" HEIGHT="38" WC="0.33" CONTENT="oppor"/><SP WIDTH="6" VPOS="412" HPOS="133"/>
							<String ID="string_81" HPOS="139" VPOS="419" WIDTH="73" HEIGHT="24" WC="0.33" CONTENT="tundy"/><SP WIDTH="14" VPOS="419" HPOS="212"/>
							<String ID="string_82" HPOS="226" VPOS="416" WIDTH="35" HEIGHT="24" WC="0.88" CONTENT="for"/><SP WIDTH="11" VPOS="416" HPOS="261"/>
							<String ID="string_83" HPOS="272" VPOS="416" WIDTH="30" HEIGHT="24" WC="0.71" CONTENT="afl"/><SP WIDTH="10" VPOS="416" HPOS="302"/>
							<String ID="string_84" HPOS="312" VPOS="422" WIDTH="44" HEIGHT="18" WC="0.64" CONTENT="our"/><SP WIDTH="10" VPOS="422" HPOS="356"/>
							<String ID="string_85" HPOS="366" VPOS="420" WIDTH="109" HEIGHT="22" WC="0.8" CONTENT="cilivens,"/><SP WIDTH="12" VPOS="420" HPOS="475"/>
							<String ID="string_86" HPOS="487" VPOS="418" WIDTH="109" HEIGHT="28" WC="0.8" CONTENT="seeking"/><SP WIDTH="10" VPOS="418" HPOS="596"/>
							<String ID="string_87" HPOS="606" VPOS="422" WIDTH="70" HEIGHT="24" WC="0.96" CONTENT="ways"/><SP WIDTH="9" VPOS="422" HPOS="676"/>
							<String ID="string_88" HPOS="685" VPOS="420" WIDTH="52" HEIGHT="21" WC="0.94" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="52" VPOS="456" WIDTH="588" HEIGHT="30">
							<String ID="string_89" HPOS="52" VPOS="461" WIDTH="93" HEIGHT="18" WC="0.0" CONTENT="frais"/><SP WIDTH="8" VPOS="461" HPOS="145"/>
							<String ID="string_90" HPOS="153" VPOS="459" WIDTH="28" HEIGHT="21" WC="0.42" CONTENT="to"/><SP WIDTH="8" VPOS="459" HPOS="181"/>
							<String ID="string_91" HPOS="189" VPOS="459" WIDTH="144" HEIGHT="27" WC="0.50" CONTENT="Quarantes"/><SP WIDTH="10" VPOS="459" HPOS="333"/>
							<String ID="string_92" HPOS="343" VPOS="456" WIDTH="36" HEIGHT="25" WC="0.80" CONTENT="foe"/><SP WIDTH="11" VPOS="456" HPOS="379"/>
							<String ID="string_93" HPOS="390" VPOS="457" WIDTH="30" HEIGHT="23" WC="0.87" CONTENT="all"/><SP WIDTH="9" VPOS="457" HPOS="420"/>
							<String ID="string_94" HPOS="429" VPOS="457" WIDTH="27" HEIGHT="23" WC="0.91" CONTENT="of"/><SP WIDTH="10" VPOS="457" HPOS="456"/>
							<String ID="string_95" HPOS="466" VPOS="458" WIDTH="71" HEIGHT="23" WC="0.94" CONTENT="them"/><SP WIDTH="9" VPOS="458" HPOS="537"/>
							<String ID="string_96" HPOS="546" VPOS="457" WIDTH="44" HEIGHT="23" WC="0.79" CONTENT="the"/><SP WIDTH="9" VPOS="457" HPOS="590"/>
							<String ID="string_97" HPOS="599" VPOS="456" WIDTH="41" HEIGHT="25" WC="0.83" CONTENT="full"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="51" VPOS="497" WIDTH="687" HEIGHT="29">
							<String ID="string_98" HPOS="51" VPOS="498" WIDTH="149" HEIGHT="26" WC="0.0" CONTENT="ergcytnent"/><SP WIDTH="9" VPOS="498" HPOS="200"/>
							<String ID="string_99" HPOS="209" VPOS="497" WIDTH="27" HEIGHT="23" WC="0.79" CONTENT="Of"/><SP WIDTH="10" VPOS="497" HPOS="236"/>
							<String ID="string_100" HPOS="246" VPOS="497" WIDTH="60" HEIGHT="22" WC="0.43" CONTENT="ther"/><SP WIDTH="10" VPOS="497" HPOS="306"/>
							<String ID="string_101" HPOS="316" VPOS="497" WIDTH="53" HEIGHT="23" WC="0.52" CONTENT="cr"/><SP WIDTH="10" VPOS="497" HPOS="369"/>
							<String ID="string_102" HPOS="379" VPOS="497" WIDTH="94" HEIGHT="29" WC="0.31" CONTENT="nayhts?"/><SP WIDTH="9" VPOS="497" HPOS="473"/>
							<String ID="string_103" HPOS="482" VPOS="497" WIDTH="93" HEIGHT="28" WC="0.78" CONTENT="During"/><SP WIDTH="10" VPOS="497" HPOS="575"/>
							<String ID="string_104" HPOS="585" VPOS="498" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="498" HPOS="628"/>
							<String ID="string_105" HPOS="638" VPOS="502" WIDTH="48" HEIGHT="19" WC="0.73" CONTENT="war"/><SP WIDTH="12" VPOS="502" HPOS="686"/>
							<String ID="string_106" HPOS="698" VPOS="502" WIDTH="40" HEIGHT="19" WC="0.73" CONTENT="we"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="51" VPOS="536" WIDTH="641" HEIGHT="31">
							<String ID="string_107" HPOS="51" VPOS="536" WIDTH="129" HEIGHT="25" WC="0.34" CONTENT="achieved"/><SP WIDTH="8" VPOS="536" HPOS="180"/>
							<String ID="string_108" HPOS="188" VPOS="539" WIDTH="75" HEIGHT="27" WC="0.80" CONTENT="great"/><SP WIDTH="9" VPOS="539" HPOS="263"/>
							<String ID="string_109" HPOS="272" VPOS="541" WIDTH="139" HEIGHT="19" WC="0.7" CONTENT="econoruc"/><SP WIDTH="11" VPOS="541" HPOS="411"/>
							<String ID="string_110" HPOS="422" VPOS="536" WIDTH="52" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="9" VPOS="536" HPOS="474"/>
							<String ID="string_111" HPOS="483" VPOS="537" WIDTH="80" HEIGHT="24" WC="0.36" CONTENT="soci"/><SP WIDTH="9" VPOS="537" HPOS="563"/>
							<String ID="string_112" HPOS="572" VPOS="542" WIDTH="75" HEIGHT="25" WC="0.72" CONTENT="gains"/><SP WIDTH="9" VPOS="542" HPOS="647"/>
							<String ID="string_113" HPOS="656" VPOS="537" WIDTH="36" HEIGHT="23" WC="0.91" CONTENT="for"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="52" VPOS="576" WIDTH="686" HEIGHT="25">
							<String ID="string_114" HPOS="52" VPOS="576" WIDTH="105" HEIGHT="24" WC="0.8" CONTENT="raion"/><SP WIDTH="9" VPOS="576" HPOS="157"/>
							<String ID="string_115" HPOS="166" VPOS="576" WIDTH="27" HEIGHT="23" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="576" HPOS="193"/>
							<String ID="string_116" HPOS="202" VPOS="582" WIDTH="45" HEIGHT="18" WC="0.71" CONTENT="out"/><SP WIDTH="11" VPOS="582" HPOS="247"/>
							<String ID="string_117" HPOS="258" VPOS="576" WIDTH="86" HEIGHT="24" WC="0.0" CONTENT="hello"/><SP WIDTH="8" VPOS="576" HPOS="344"/>
							<String ID="string_118" HPOS="352" VPOS="579" WIDTH="105" HEIGHT="22" WC="0.74" CONTENT="citizens"/><SP WIDTH="8" VPOS="579" HPOS="457"/>
							<String ID="string_119" HPOS="465" VPOS="578" WIDTH="61" HEIGHT="22" WC="0.95" CONTENT="who"/><SP WIDTH="8" VPOS="578" HPOS="526"/>
							<String ID="string_120" HPOS="534" VPOS="577" WIDTH="53" HEIGHT="24" WC="0.84" CONTENT="had"/><SP WIDTH="9" VPOS="577" HPOS="587"/>
							<String ID="string_121" HPOS="596" VPOS="578" WIDTH="71" HEIGHT="22" WC="0.7" CONTENT="bewen"/><SP WIDTH="10" VPOS="578" HPOS="667"/>
							<String ID="string_122" HPOS="677" VPOS="576" WIDTH="61" HEIGHT="25" WC="0.34" CONTENT="heic"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="51" VPOS="616" WIDTH="668" HEIGHT="30">
							<String ID="string_123" HPOS="51" VPOS="616" WIDTH="66" HEIGHT="24" WC="0.95" CONTENT="back"/><SP WIDTH="11" VPOS="616" HPOS="117"/>
							<String ID="string_124" HPOS="128" VPOS="617" WIDTH="33" HEIGHT="28" WC="0.84" CONTENT="by"/><SP WIDTH="9" VPOS="617" HPOS="161"/>
							<String ID="string_125" HPOS="170" VPOS="617" WIDTH="133" HEIGHT="28" WC="0.0" CONTENT="preaxhoe"/><SP WIDTH="16" VPOS="617" HPOS="303"/>
							<String ID="string_126" HPOS="319" VPOS="617" WIDTH="75" HEIGHT="23" WC="0.46" CONTENT="Vere"/><SP WIDTH="9" VPOS="617" HPOS="394"/>
							<String ID="string_127" HPOS="403" VPOS="622" WIDTH="41" HEIGHT="18" WC="0.94" CONTENT="we"/><SP WIDTH="9" VPOS="622" HPOS="444"/>
							<String ID="string_128" HPOS="453" VPOS="617" WIDTH="136" HEIGHT="28" WC="0.75" CONTENT="prepared."/><SP WIDTH="12" VPOS="617" HPOS="589"/>
							<String ID="string_129" HPOS="601" VPOS="623" WIDTH="22" HEIGHT="17" WC="0.81" CONTENT="in"/><SP WIDTH="9" VPOS="623" HPOS="623"/>
							<String ID="string_130" HPOS="632" VPOS="622" WIDTH="87" HEIGHT="24" WC="0.94" CONTENT="peace"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="52" VPOS="656" WIDTH="689" HEIGHT="29">
							<String ID="string_131" HPOS="52" VPOS="658" WIDTH="63" HEIGHT="24" WC="0.52" CONTENT="tame."/><SP WIDTH="12" VPOS="658" HPOS="115"/>
							<String ID="string_132" HPOS="127" VPOS="659" WIDTH="28" HEIGHT="20" WC="0.78" CONTENT="to"/><SP WIDTH="9" VPOS="659" HPOS="155"/>
							<String ID="string_133" HPOS="164" VPOS="657" WIDTH="70" HEIGHT="28" WC="0.46" CONTENT="keep"/><SP WIDTH="8" VPOS="657" HPOS="234"/>
							<String ID="string_134" HPOS="242" VPOS="662" WIDTH="36" HEIGHT="18" WC="0.92" CONTENT="on"/><SP WIDTH="8" VPOS="662" HPOS="278"/>
							<String ID="string_135" HPOS="286" VPOS="661" WIDTH="105" HEIGHT="24" WC="0.92" CONTENT="moving"/><SP WIDTH="10" VPOS="661" HPOS="391"/>
							<String ID="string_136" HPOS="401" VPOS="659" WIDTH="98" HEIGHT="22" WC="0.90" CONTENT="toward"/><SP WIDTH="10" VPOS="659" HPOS="499"/>
							<String ID="string_137" HPOS="509" VPOS="657" WIDTH="42" HEIGHT="24" WC="0.41" CONTENT="hdl"/><SP WIDTH="9" VPOS="657" HPOS="551"/>
							<String ID="string_138" HPOS="560" VPOS="658" WIDTH="145" HEIGHT="23" WC="0.83" CONTENT="realizahon"/><SP WIDTH="9" VPOS="658" HPOS="705"/>
							<String ID="string_139" HPOS="714" VPOS="656" WIDTH="27" HEIGHT="26" WC="0.80" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="52" VPOS="696" WIDTH="650" HEIGHT="29">
							<String ID="string_140" HPOS="52" VPOS="697" WIDTH="43" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="8" VPOS="697" HPOS="95"/>
							<String ID="string_141" HPOS="103" VPOS="697" WIDTH="162" HEIGHT="23" WC="0.30" CONTENT="democrath:"/><SP WIDTH="9" VPOS="697" HPOS="265"/>
							<String ID="string_142" HPOS="274" VPOS="698" WIDTH="129" HEIGHT="27" WC="0.23" CONTENT="promee?"/><SP WIDTH="9" VPOS="698" HPOS="403"/>
							<String ID="string_143" HPOS="412" VPOS="697" WIDTH="31" HEIGHT="23" WC="0.95" CONTENT="Or"/><SP WIDTH="10" VPOS="697" HPOS="443"/>
							<String ID="string_144" HPOS="453" VPOS="696" WIDTH="88" HEIGHT="25" WC="0.88" CONTENT="would"/><SP WIDTH="9" VPOS="696" HPOS="541"/>
							<String ID="string_145" HPOS="550" VPOS="702" WIDTH="41" HEIGHT="18" WC="0.95" CONTENT="we"/><SP WIDTH="9" VPOS="702" HPOS="591"/>
							<String ID="string_146" HPOS="600" VPOS="697" WIDTH="34" HEIGHT="24" WC="0.66" CONTENT="let"/><SP WIDTH="9" VPOS="697" HPOS="634"/>
							<String ID="string_147" HPOS="643" VPOS="699" WIDTH="14" HEIGHT="21" WC="0.93" CONTENT="it"/><SP WIDTH="10" VPOS="699" HPOS="657"/>
							<String ID="string_148" HPOS="667" VPOS="698" WIDTH="35" HEIGHT="23" WC="0.94" CONTENT="be"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="51" VPOS="736" WIDTH="619" HEIGHT="29">
							<String ID="string_149" HPOS="51" VPOS="736" WIDTH="167" HEIGHT="29" WC="0.78" CONTENT="submerged"/><SP WIDTH="12" VPOS="736" HPOS="218"/>
							<String ID="string_150" HPOS="230" VPOS="736" WIDTH="86" HEIGHT="29" WC="0.62" CONTENT="wiped"/><SP WIDTH="9" VPOS="736" HPOS="316"/>
							<String ID="string_151" HPOS="325" VPOS="740" WIDTH="50" HEIGHT="23" WC="0.84" CONTENT="oul"/><SP WIDTH="12" VPOS="740" HPOS="375"/>
							<String ID="string_152" HPOS="387" VPOS="742" WIDTH="23" HEIGHT="17" WC="0.90" CONTENT="in"/><SP WIDTH="8" VPOS="742" HPOS="410"/>
							<String ID="string_153" HPOS="418" VPOS="740" WIDTH="60" HEIGHT="25" WC="0.35" CONTENT="post"/><SP WIDTH="12" VPOS="740" HPOS="478"/>
							<String ID="string_154" HPOS="490" VPOS="742" WIDTH="49" HEIGHT="18" WC="0.87" CONTENT="war"/><SP WIDTH="11" VPOS="742" HPOS="539"/>
							<String ID="string_155" HPOS="550" VPOS="740" WIDTH="59" HEIGHT="21" WC="0.40" CONTENT="ots"/><SP WIDTH="9" VPOS="740" HPOS="609"/>
							<String ID="string_156" HPOS="618" VPOS="738" WIDTH="52" HEIGHT="23" WC="0.93" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="51" VPOS="775" WIDTH="627" HEIGHT="27">
							<String ID="string_157" HPOS="51" VPOS="779" WIDTH="120" HEIGHT="23" WC="0.29" CONTENT="feaacton"/><SP WIDTH="11" VPOS="779" HPOS="171"/>
							<String ID="string_158" HPOS="182" VPOS="782" WIDTH="29" HEIGHT="18" WC="0.92" CONTENT="as"/><SP WIDTH="9" VPOS="782" HPOS="211"/>
							<String ID="string_159" HPOS="220" VPOS="775" WIDTH="62" HEIGHT="26" WC="0.34" CONTENT="alter"/><SP WIDTH="12" VPOS="775" HPOS="282"/>
							<String ID="string_160" HPOS="294" VPOS="776" WIDTH="85" HEIGHT="24" WC="0.95" CONTENT="World"/><SP WIDTH="10" VPOS="776" HPOS="379"/>
							<String ID="string_161" HPOS="389" VPOS="777" WIDTH="53" HEIGHT="23" WC="0.84" CONTENT="War"/><SP WIDTH="12" VPOS="777" HPOS="442"/>
							<String ID="string_162" HPOS="454" VPOS="778" WIDTH="22" HEIGHT="21" WC="0.59" CONTENT="1?"/><SP WIDTH="9" VPOS="778" HPOS="476"/>
							<String ID="string_163" HPOS="485" VPOS="778" WIDTH="46" HEIGHT="23" WC="0.93" CONTENT="We"/><SP WIDTH="9" VPOS="778" HPOS="531"/>
							<String ID="string_164" HPOS="540" VPOS="777" WIDTH="138" HEIGHT="24" WC="0.21" CONTENT="anaveared"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="51" VPOS="816" WIDTH="637" HEIGHT="29">
							<String ID="string_165" HPOS="51" VPOS="816" WIDTH="77" HEIGHT="24" WC="0.93" CONTENT="these"/><SP WIDTH="8" VPOS="816" HPOS="128"/>
							<String ID="string_166" HPOS="136" VPOS="819" WIDTH="137" HEIGHT="26" WC="0.43" CONTENT="questions"/><SP WIDTH="9" VPOS="819" HPOS="273"/>
							<String ID="string_167" HPOS="282" VPOS="822" WIDTH="22" HEIGHT="17" WC="0.79" CONTENT="in"/><SP WIDTH="9" VPOS="822" HPOS="304"/>
							<String ID="string_168" HPOS="313" VPOS="822" WIDTH="15" HEIGHT="18" WC="0.79" CONTENT="a"/><SP WIDTH="9" VPOS="822" HPOS="328"/>
							<String ID="string_169" HPOS="337" VPOS="821" WIDTH="81" HEIGHT="20" WC="0.20" CONTENT="sedies"/><SP WIDTH="8" VPOS="821" HPOS="418"/>
							<String ID="string_170" HPOS="426" VPOS="817" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="817" HPOS="453"/>
							<String ID="string_171" HPOS="463" VPOS="816" WIDTH="109" HEIGHT="25" WC="0.40" CONTENT="forward"/><SP WIDTH="10" VPOS="816" HPOS="572"/>
							<String ID="string_172" HPOS="582" VPOS="820" WIDTH="73" HEIGHT="25" WC="0.83" CONTENT="steps"/><SP WIDTH="8" VPOS="820" HPOS="655"/>
							<String ID="string_173" HPOS="663" VPOS="820" WIDTH="25" HEIGHT="21" WC="0.96" CONTENT="at"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="51" VPOS="856" WIDTH="668" HEIGHT="30">
							<String ID="string_174" HPOS="51" VPOS="861" WIDTH="77" HEIGHT="24" WC="0.89" CONTENT="every"/><SP WIDTH="9" VPOS="861" HPOS="128"/>
							<String ID="string_175" HPOS="137" VPOS="857" WIDTH="65" HEIGHT="23" WC="0.76" CONTENT="level"/><SP WIDTH="9" VPOS="857" HPOS="202"/>
							<String ID="string_176" HPOS="211" VPOS="856" WIDTH="28" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="8" VPOS="856" HPOS="239"/>
							<String ID="string_177" HPOS="247" VPOS="859" WIDTH="173" HEIGHT="27" WC="0.53" CONTENT="government"/><SP WIDTH="10" VPOS="859" HPOS="420"/>
							<String ID="string_178" HPOS="430" VPOS="856" WIDTH="53" HEIGHT="25" WC="0.81" CONTENT="and"/><SP WIDTH="9" VPOS="856" HPOS="483"/>
							<String ID="string_179" HPOS="492" VPOS="862" WIDTH="23" HEIGHT="17" WC="0.81" CONTENT="in"/><SP WIDTH="9" VPOS="862" HPOS="515"/>
							<String ID="string_180" HPOS="524" VPOS="862" WIDTH="76" HEIGHT="21" WC="0.88" CONTENT="many"/><SP WIDTH="9" VPOS="862" HPOS="600"/>
							<String ID="string_181" HPOS="609" VPOS="857" WIDTH="110" HEIGHT="28" WC="0.10" CONTENT="aoheres"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="51" VPOS="895" WIDTH="182" HEIGHT="29">
							<String ID="string_182" HPOS="51" VPOS="895" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="895" HPOS="77"/>
							<String ID="string_183" HPOS="87" VPOS="898" WIDTH="95" HEIGHT="26" WC="0.45" CONTENT="private"/><SP WIDTH="10" VPOS="898" HPOS="182"/>
							<String ID="string_184" HPOS="192" VPOS="896" WIDTH="41" HEIGHT="23" WC="0.25" CONTENT="tle"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="850" VPOS="57" WIDTH="698" HEIGHT="1064">
					<TextBlock ID="block_1" HPOS="850" VPOS="57" WIDTH="698" HEIGHT="1064">
						<TextLine ID="line_22" HPOS="853" VPOS="57" WIDTH="663" HEIGHT="32">
							<String ID="string_185" HPOS="853" VPOS="58" WIDTH="44" HEIGHT="23" WC="0.89" CONTENT="But"/><SP WIDTH="11" VPOS="58" HPOS="897"/>
							<String ID="string_186" HPOS="908" VPOS="63" WIDTH="22" HEIGHT="17" WC="0.81" CONTENT="in"/><SP WIDTH="9" VPOS="63" HPOS="930"/>
							<String ID="string_187" HPOS="939" VPOS="58" WIDTH="44" HEIGHT="23" WC="0.88" CONTENT="the"/><SP WIDTH="9" VPOS="58" HPOS="983"/>
							<String ID="string_188" HPOS="992" VPOS="61" WIDTH="101" HEIGHT="20" WC="0.92" CONTENT="current"/><SP WIDTH="10" VPOS="61" HPOS="1093"/>
							<String ID="string_189" HPOS="1103" VPOS="57" WIDTH="70" HEIGHT="25" WC="0.86" CONTENT="fiscal"/><SP WIDTH="10" VPOS="57" HPOS="1173"/>
							<String ID="string_190" HPOS="1183" VPOS="64" WIDTH="58" HEIGHT="23" WC="0.96" CONTENT="year"/><SP WIDTH="11" VPOS="64" HPOS="1241"/>
							<String ID="string_191" HPOS="1252" VPOS="58" WIDTH="51" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="11" VPOS="58" HPOS="1303"/>
							<String ID="string_192" HPOS="1314" VPOS="59" WIDTH="43" HEIGHT="23" WC="0.88" CONTENT="the"/><SP WIDTH="10" VPOS="59" HPOS="1357"/>
							<String ID="string_193" HPOS="1367" VPOS="62" WIDTH="62" HEIGHT="22" WC="0.75" CONTENT="next"/><SP WIDTH="13" VPOS="62" HPOS="1429"/>
							<String ID="string_194" HPOS="1442" VPOS="62" WIDTH="74" HEIGHT="27" WC="0.85" CONTENT="rising"/>
						</TextLine>
						<TextLine ID="line_23" HPOS="852" VPOS="97" WIDTH="694" HEIGHT="28">
							<String ID="string_195" HPOS="852" VPOS="97" WIDTH="184" HEIGHT="28" WC="0.23" CONTENT="experaitutes"/><SP WIDTH="9" VPOS="97" HPOS="1036"/>
							<String ID="string_196" HPOS="1045" VPOS="98" WIDTH="36" HEIGHT="23" WC="0.92" CONTENT="for"/><SP WIDTH="11" VPOS="98" HPOS="1081"/>
							<String ID="string_197" HPOS="1092" VPOS="97" WIDTH="114" HEIGHT="24" WC="0.54" CONTENT="defense"/><SP WIDTH="9" VPOS="97" HPOS="1206"/>
							<String ID="string_198" HPOS="1215" VPOS="100" WIDTH="46" HEIGHT="21" WC="0.62" CONTENT="will"/><SP WIDTH="10" VPOS="100" HPOS="1261"/>
							<String ID="string_199" HPOS="1271" VPOS="98" WIDTH="173" HEIGHT="27" WC="0.91" CONTENT="substantially"/><SP WIDTH="9" VPOS="98" HPOS="1444"/>
							<String ID="string_200" HPOS="1453" VPOS="101" WIDTH="93" HEIGHT="21" WC="0.92" CONTENT="outrun"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="852" VPOS="138" WIDTH="686" HEIGHT="28">
							<String ID="string_201" HPOS="852" VPOS="141" WIDTH="113" HEIGHT="24" WC="0.0" CONTENT="ftecomipts."/><SP WIDTH="20" VPOS="141" HPOS="965"/>
							<String ID="string_202" HPOS="985" VPOS="138" WIDTH="51" HEIGHT="23" WC="0.69" CONTENT="The"/><SP WIDTH="10" VPOS="138" HPOS="1036"/>
							<String ID="string_203" HPOS="1046" VPOS="138" WIDTH="45" HEIGHT="24" WC="0.93" CONTENT="will"/><SP WIDTH="9" VPOS="138" HPOS="1091"/>
							<String ID="string_204" HPOS="1100" VPOS="143" WIDTH="68" HEIGHT="23" WC="0.94" CONTENT="pose"/><SP WIDTH="9" VPOS="143" HPOS="1168"/>
							<String ID="string_205" HPOS="1177" VPOS="143" WIDTH="33" HEIGHT="19" WC="0.86" CONTENT="an"/><SP WIDTH="9" VPOS="143" HPOS="1210"/>
							<String ID="string_206" HPOS="1219" VPOS="139" WIDTH="148" HEIGHT="24" WC="0.0" CONTENT="wnrmectiate"/><SP WIDTH="11" VPOS="139" HPOS="1367"/>
							<String ID="string_207" HPOS="1378" VPOS="139" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="and"/><SP WIDTH="9" VPOS="139" HPOS="1430"/>
							<String ID="string_208" HPOS="1439" VPOS="143" WIDTH="99" HEIGHT="20" WC="0.81" CONTENT="senous"/>
						</TextLine>
						<TextLine ID="line_25" HPOS="852" VPOS="178" WIDTH="670" HEIGHT="30">
							<String ID="string_209" HPOS="852" VPOS="178" WIDTH="119" HEIGHT="28" WC="0.90" CONTENT="problem"/><SP WIDTH="10" VPOS="178" HPOS="971"/>
							<String ID="string_210" HPOS="981" VPOS="178" WIDTH="36" HEIGHT="23" WC="0.76" CONTENT="for"/><SP WIDTH="11" VPOS="178" HPOS="1017"/>
							<String ID="string_211" HPOS="1028" VPOS="179" WIDTH="43" HEIGHT="22" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="179" HPOS="1071"/>
							<String ID="string_212" HPOS="1080" VPOS="183" WIDTH="59" HEIGHT="19" WC="0.78" CONTENT="new"/><SP WIDTH="9" VPOS="183" HPOS="1139"/>
							<String ID="string_213" HPOS="1148" VPOS="179" WIDTH="135" HEIGHT="29" WC="0.62" CONTENT="Congress"/><SP WIDTH="16" VPOS="179" HPOS="1283"/>
							<String ID="string_214" HPOS="1299" VPOS="178" WIDTH="64" HEIGHT="24" WC="0.94" CONTENT="Now"/><SP WIDTH="9" VPOS="178" HPOS="1363"/>
							<String ID="string_215" HPOS="1372" VPOS="179" WIDTH="33" HEIGHT="23" WC="0.76" CONTENT="let"/><SP WIDTH="11" VPOS="179" HPOS="1405"/>
							<String ID="string_216" HPOS="1416" VPOS="183" WIDTH="42" HEIGHT="19" WC="0.84" CONTENT="me"/><SP WIDTH="10" VPOS="183" HPOS="1458"/>
							<String ID="string_217" HPOS="1468" VPOS="182" WIDTH="54" HEIGHT="21" WC="0.81" CONTENT="tun"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="853" VPOS="218" WIDTH="645" HEIGHT="28">
							<String ID="string_218" HPOS="853" VPOS="221" WIDTH="27" HEIGHT="20" WC="0.79" CONTENT="fo"/><SP WIDTH="9" VPOS="221" HPOS="880"/>
							<String ID="string_219" HPOS="889" VPOS="218" WIDTH="106" HEIGHT="24" WC="0.71" CONTENT="another"/><SP WIDTH="11" VPOS="218" HPOS="995"/>
							<String ID="string_220" HPOS="1006" VPOS="221" WIDTH="121" HEIGHT="25" WC="0.56" CONTENT="queshon"/><SP WIDTH="10" VPOS="221" HPOS="1127"/>
							<String ID="string_221" HPOS="1137" VPOS="224" WIDTH="41" HEIGHT="18" WC="0.93" CONTENT="we"/><SP WIDTH="10" VPOS="224" HPOS="1178"/>
							<String ID="string_222" HPOS="1188" VPOS="218" WIDTH="78" HEIGHT="24" WC="0.42" CONTENT="laced"/><SP WIDTH="11" VPOS="218" HPOS="1266"/>
							<String ID="string_223" HPOS="1277" VPOS="222" WIDTH="24" HEIGHT="20" WC="0.95" CONTENT="at"/><SP WIDTH="10" VPOS="222" HPOS="1301"/>
							<String ID="string_224" HPOS="1311" VPOS="219" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="219" HPOS="1354"/>
							<String ID="string_225" HPOS="1363" VPOS="220" WIDTH="72" HEIGHT="22" WC="0.84" CONTENT="war&#39;s"/><SP WIDTH="9" VPOS="220" HPOS="1435"/>
							<String ID="string_226" HPOS="1444" VPOS="220" WIDTH="54" HEIGHT="22" WC="0.95" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_27" HPOS="853" VPOS="258" WIDTH="668" HEIGHT="30">
							<String ID="string_227" HPOS="853" VPOS="258" WIDTH="92" HEIGHT="24" WC="0.0" CONTENT="Vaould"/><SP WIDTH="9" VPOS="258" HPOS="945"/>
							<String ID="string_228" HPOS="954" VPOS="263" WIDTH="41" HEIGHT="18" WC="0.91" CONTENT="we"/><SP WIDTH="9" VPOS="263" HPOS="995"/>
							<String ID="string_229" HPOS="1004" VPOS="258" WIDTH="60" HEIGHT="23" WC="0.90" CONTENT="take"/><SP WIDTH="9" VPOS="258" HPOS="1064"/>
							<String ID="string_230" HPOS="1073" VPOS="264" WIDTH="36" HEIGHT="22" WC="0.93" CONTENT="up"/><SP WIDTH="8" VPOS="264" HPOS="1109"/>
							<String ID="string_231" HPOS="1117" VPOS="263" WIDTH="80" HEIGHT="25" WC="0.60" CONTENT="again,"/><SP WIDTH="13" VPOS="263" HPOS="1197"/>
							<String ID="string_232" HPOS="1210" VPOS="258" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="and"/><SP WIDTH="10" VPOS="258" HPOS="1262"/>
							<String ID="string_233" HPOS="1272" VPOS="264" WIDTH="70" HEIGHT="22" WC="0.81" CONTENT="carry"/><SP WIDTH="9" VPOS="264" HPOS="1342"/>
							<String ID="string_234" HPOS="1351" VPOS="259" WIDTH="115" HEIGHT="25" WC="0.91" CONTENT="forward"/><SP WIDTH="12" VPOS="259" HPOS="1466"/>
							<String ID="string_235" HPOS="1478" VPOS="260" WIDTH="43" HEIGHT="22" WC="0.89" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="852" VPOS="298" WIDTH="692" HEIGHT="29">
							<String ID="string_236" HPOS="852" VPOS="301" WIDTH="73" HEIGHT="26" WC="0.2" CONTENT="Qfeat"/><SP WIDTH="10" VPOS="301" HPOS="925"/>
							<String ID="string_237" HPOS="935" VPOS="301" WIDTH="113" HEIGHT="26" WC="0.14" CONTENT="projects"/><SP WIDTH="9" VPOS="301" HPOS="1048"/>
							<String ID="string_238" HPOS="1057" VPOS="298" WIDTH="27" HEIGHT="23" WC="0.90" CONTENT="of"/><SP WIDTH="9" VPOS="298" HPOS="1084"/>
							<String ID="string_239" HPOS="1093" VPOS="299" WIDTH="79" HEIGHT="23" WC="0.57" CONTENT="social"/><SP WIDTH="10" VPOS="299" HPOS="1172"/>
							<String ID="string_240" HPOS="1182" VPOS="298" WIDTH="109" HEIGHT="24" WC="0.91" CONTENT="wellare"/><SP WIDTH="12" VPOS="298" HPOS="1291"/>
							<String ID="string_241" HPOS="1303" VPOS="304" WIDTH="32" HEIGHT="18" WC="0.60" CONTENT="so"/><SP WIDTH="7" VPOS="304" HPOS="1335"/>
							<String ID="string_242" HPOS="1342" VPOS="298" WIDTH="80" HEIGHT="26" WC="0.91" CONTENT="badly"/><SP WIDTH="8" VPOS="298" HPOS="1422"/>
							<String ID="string_243" HPOS="1430" VPOS="300" WIDTH="114" HEIGHT="25" WC="0.16" CONTENT="needect"/>
						</TextLine>
						<TextLine ID="line_29" HPOS="851" VPOS="337" WIDTH="671" HEIGHT="31">
							<String ID="string_244" HPOS="851" VPOS="343" WIDTH="32" HEIGHT="18" WC="0.78" CONTENT="40"/><SP WIDTH="9" VPOS="343" HPOS="883"/>
							<String ID="string_245" HPOS="892" VPOS="338" WIDTH="62" HEIGHT="30" WC="0.77" CONTENT="long"/><SP WIDTH="9" VPOS="338" HPOS="954"/>
							<String ID="string_246" HPOS="963" VPOS="337" WIDTH="119" HEIGHT="24" WC="0.84" CONTENT="overdue,"/><SP WIDTH="16" VPOS="337" HPOS="1082"/>
							<String ID="string_247" HPOS="1098" VPOS="339" WIDTH="52" HEIGHT="23" WC="0.89" CONTENT="that"/><SP WIDTH="10" VPOS="339" HPOS="1150"/>
							<String ID="string_248" HPOS="1160" VPOS="339" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="339" HPOS="1204"/>
							<String ID="string_249" HPOS="1214" VPOS="339" WIDTH="63" HEIGHT="23" WC="0.96" CONTENT="New"/><SP WIDTH="10" VPOS="339" HPOS="1277"/>
							<String ID="string_250" HPOS="1287" VPOS="338" WIDTH="61" HEIGHT="25" WC="0.80" CONTENT="Deal"/><SP WIDTH="10" VPOS="338" HPOS="1348"/>
							<String ID="string_251" HPOS="1358" VPOS="338" WIDTH="52" HEIGHT="24" WC="0.93" CONTENT="had"/><SP WIDTH="10" VPOS="338" HPOS="1410"/>
							<String ID="string_252" HPOS="1420" VPOS="338" WIDTH="102" HEIGHT="24" WC="0.52" CONTENT="intradu"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="852" VPOS="377" WIDTH="696" HEIGHT="26">
							<String ID="string_253" HPOS="852" VPOS="377" WIDTH="53" HEIGHT="24" WC="0.88" CONTENT="ced"/><SP WIDTH="9" VPOS="377" HPOS="905"/>
							<String ID="string_254" HPOS="914" VPOS="380" WIDTH="52" HEIGHT="22" WC="0.55" CONTENT="into"/><SP WIDTH="8" VPOS="380" HPOS="966"/>
							<String ID="string_255" HPOS="974" VPOS="383" WIDTH="45" HEIGHT="18" WC="0.83" CONTENT="out"/><SP WIDTH="11" VPOS="383" HPOS="1019"/>
							<String ID="string_256" HPOS="1030" VPOS="378" WIDTH="111" HEIGHT="24" WC="0.85" CONTENT="national"/><SP WIDTH="10" VPOS="378" HPOS="1141"/>
							<String ID="string_257" HPOS="1151" VPOS="378" WIDTH="57" HEIGHT="23" WC="0.54" CONTENT="He?"/><SP WIDTH="9" VPOS="378" HPOS="1208"/>
							<String ID="string_258" HPOS="1217" VPOS="379" WIDTH="92" HEIGHT="23" WC="0.94" CONTENT="Would"/><SP WIDTH="9" VPOS="379" HPOS="1309"/>
							<String ID="string_259" HPOS="1318" VPOS="384" WIDTH="45" HEIGHT="19" WC="0.94" CONTENT="our"/><SP WIDTH="11" VPOS="384" HPOS="1363"/>
							<String ID="string_260" HPOS="1374" VPOS="380" WIDTH="174" HEIGHT="23" WC="0.86" CONTENT="Government"/>
						</TextLine>
						<TextLine ID="line_31" HPOS="852" VPOS="418" WIDTH="655" HEIGHT="28">
							<String ID="string_261" HPOS="852" VPOS="420" WIDTH="122" HEIGHT="21" WC="0.44" CONTENT="continues"/><SP WIDTH="10" VPOS="420" HPOS="974"/>
							<String ID="string_262" HPOS="984" VPOS="420" WIDTH="28" HEIGHT="21" WC="0.70" CONTENT="to"/><SP WIDTH="8" VPOS="420" HPOS="1012"/>
							<String ID="string_263" HPOS="1020" VPOS="418" WIDTH="67" HEIGHT="24" WC="0.88" CONTENT="have"/><SP WIDTH="9" VPOS="418" HPOS="1087"/>
							<String ID="string_264" HPOS="1096" VPOS="424" WIDTH="15" HEIGHT="18" WC="0.89" CONTENT="a"/><SP WIDTH="9" VPOS="424" HPOS="1111"/>
							<String ID="string_265" HPOS="1120" VPOS="418" WIDTH="71" HEIGHT="23" WC="0.86" CONTENT="heart"/><SP WIDTH="10" VPOS="418" HPOS="1191"/>
							<String ID="string_266" HPOS="1201" VPOS="418" WIDTH="36" HEIGHT="23" WC="0.68" CONTENT="for"/><SP WIDTH="11" VPOS="418" HPOS="1237"/>
							<String ID="string_267" HPOS="1248" VPOS="419" WIDTH="43" HEIGHT="23" WC="0.68" CONTENT="the"/><SP WIDTH="10" VPOS="419" HPOS="1291"/>
							<String ID="string_268" HPOS="1301" VPOS="418" WIDTH="102" HEIGHT="28" WC="0.67" CONTENT="people"/><SP WIDTH="13" VPOS="418" HPOS="1403"/>
							<String ID="string_269" HPOS="1416" VPOS="424" WIDTH="26" HEIGHT="17" WC="0.64" CONTENT="of"/><SP WIDTH="11" VPOS="424" HPOS="1442"/>
							<String ID="string_270" HPOS="1453" VPOS="424" WIDTH="54" HEIGHT="18" WC="0.70" CONTENT="was"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="852" VPOS="457" WIDTH="674" HEIGHT="30">
							<String ID="string_271" HPOS="852" VPOS="458" WIDTH="43" HEIGHT="23" WC="0.86" CONTENT="the"/><SP WIDTH="10" VPOS="458" HPOS="895"/>
							<String ID="string_272" HPOS="905" VPOS="463" WIDTH="124" HEIGHT="24" WC="0.93" CONTENT="progress"/><SP WIDTH="8" VPOS="463" HPOS="1029"/>
							<String ID="string_273" HPOS="1037" VPOS="457" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="457" HPOS="1064"/>
							<String ID="string_274" HPOS="1074" VPOS="459" WIDTH="44" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="459" HPOS="1118"/>
							<String ID="string_275" HPOS="1128" VPOS="458" WIDTH="63" HEIGHT="24" WC="0.49" CONTENT="Mev"/><SP WIDTH="10" VPOS="458" HPOS="1191"/>
							<String ID="string_276" HPOS="1201" VPOS="458" WIDTH="61" HEIGHT="24" WC="0.91" CONTENT="Deal"/><SP WIDTH="10" VPOS="458" HPOS="1262"/>
							<String ID="string_277" HPOS="1272" VPOS="461" WIDTH="28" HEIGHT="21" WC="0.92" CONTENT="to"/><SP WIDTH="7" VPOS="461" HPOS="1300"/>
							<String ID="string_278" HPOS="1307" VPOS="460" WIDTH="35" HEIGHT="22" WC="0.91" CONTENT="be"/><SP WIDTH="10" VPOS="460" HPOS="1342"/>
							<String ID="string_279" HPOS="1352" VPOS="459" WIDTH="88" HEIGHT="23" WC="0.90" CONTENT="halted"/><SP WIDTH="10" VPOS="459" HPOS="1440"/>
							<String ID="string_280" HPOS="1450" VPOS="464" WIDTH="23" HEIGHT="17" WC="0.66" CONTENT="in"/><SP WIDTH="9" VPOS="464" HPOS="1473"/>
							<String ID="string_281" HPOS="1482" VPOS="459" WIDTH="44" HEIGHT="23" WC="0.85" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="852" VPOS="497" WIDTH="677" HEIGHT="31">
							<String ID="string_282" HPOS="852" VPOS="497" WIDTH="61" HEIGHT="25" WC="0.44" CONTENT="after"/><SP WIDTH="5" VPOS="497" HPOS="913"/>
							<String ID="string_283" HPOS="918" VPOS="498" WIDTH="70" HEIGHT="23" WC="0.65" CONTENT="math"/><SP WIDTH="8" VPOS="498" HPOS="988"/>
							<String ID="string_284" HPOS="996" VPOS="497" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="497" HPOS="1023"/>
							<String ID="string_285" HPOS="1033" VPOS="503" WIDTH="49" HEIGHT="19" WC="0.60" CONTENT="war"/><SP WIDTH="11" VPOS="503" HPOS="1082"/>
							<String ID="string_286" HPOS="1093" VPOS="503" WIDTH="29" HEIGHT="19" WC="0.74" CONTENT="a6"/><SP WIDTH="8" VPOS="503" HPOS="1122"/>
							<String ID="string_287" HPOS="1130" VPOS="497" WIDTH="141" HEIGHT="29" WC="0.31" CONTENT="deceranty"/><SP WIDTH="9" VPOS="497" HPOS="1271"/>
							<String ID="string_288" HPOS="1280" VPOS="504" WIDTH="28" HEIGHT="18" WC="0.94" CONTENT="as"/><SP WIDTH="9" VPOS="504" HPOS="1308"/>
							<String ID="string_289" HPOS="1317" VPOS="500" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="500" HPOS="1360"/>
							<String ID="string_290" HPOS="1370" VPOS="504" WIDTH="124" HEIGHT="24" WC="0.69" CONTENT="progress"/><SP WIDTH="8" VPOS="504" HPOS="1494"/>
							<String ID="string_291" HPOS="1502" VPOS="499" WIDTH="27" HEIGHT="23" WC="0.88" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="851" VPOS="538" WIDTH="619" HEIGHT="25">
							<String ID="string_292" HPOS="851" VPOS="538" WIDTH="141" HEIGHT="24" WC="0.31" CONTENT="Woodrow"/><SP WIDTH="9" VPOS="538" HPOS="992"/>
							<String ID="string_293" HPOS="1001" VPOS="539" WIDTH="116" HEIGHT="23" WC="0.71" CONTENT="Wilson&#39;s"/><SP WIDTH="10" VPOS="539" HPOS="1117"/>
							<String ID="string_294" HPOS="1127" VPOS="538" WIDTH="62" HEIGHT="23" WC="0.93" CONTENT="New"/><SP WIDTH="10" VPOS="538" HPOS="1189"/>
							<String ID="string_295" HPOS="1199" VPOS="538" WIDTH="128" HEIGHT="24" WC="0.80" CONTENT="Freecom"/><SP WIDTH="9" VPOS="538" HPOS="1327"/>
							<String ID="string_296" HPOS="1336" VPOS="538" WIDTH="53" HEIGHT="25" WC="0.30" CONTENT="had"/><SP WIDTH="9" VPOS="538" HPOS="1389"/>
							<String ID="string_297" HPOS="1398" VPOS="539" WIDTH="72" HEIGHT="23" WC="0.93" CONTENT="been"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="852" VPOS="576" WIDTH="639" HEIGHT="30">
							<String ID="string_298" HPOS="852" VPOS="577" WIDTH="88" HEIGHT="24" WC="0.92" CONTENT="halted"/><SP WIDTH="10" VPOS="577" HPOS="940"/>
							<String ID="string_299" HPOS="950" VPOS="576" WIDTH="62" HEIGHT="25" WC="0.93" CONTENT="after"/><SP WIDTH="11" VPOS="576" HPOS="1012"/>
							<String ID="string_300" HPOS="1023" VPOS="580" WIDTH="43" HEIGHT="22" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="580" HPOS="1066"/>
							<String ID="string_301" HPOS="1076" VPOS="578" WIDTH="49" HEIGHT="24" WC="0.78" CONTENT="fist"/><SP WIDTH="9" VPOS="578" HPOS="1125"/>
							<String ID="string_302" HPOS="1134" VPOS="578" WIDTH="81" HEIGHT="25" WC="0.53" CONTENT="world"/><SP WIDTH="9" VPOS="578" HPOS="1215"/>
							<String ID="string_303" HPOS="1224" VPOS="579" WIDTH="68" HEIGHT="23" WC="0.95" CONTENT="war?"/><SP WIDTH="12" VPOS="579" HPOS="1292"/>
							<String ID="string_304" HPOS="1304" VPOS="578" WIDTH="53" HEIGHT="23" WC="0.55" CONTENT="Ths"/><SP WIDTH="8" VPOS="578" HPOS="1357"/>
							<String ID="string_305" HPOS="1365" VPOS="581" WIDTH="126" HEIGHT="25" WC="0.47" CONTENT="quesbon,"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="851" VPOS="619" WIDTH="679" HEIGHT="27">
							<String ID="string_306" HPOS="851" VPOS="621" WIDTH="49" HEIGHT="22" WC="0.64" CONTENT="fog"/><SP WIDTH="13" VPOS="621" HPOS="900"/>
							<String ID="string_307" HPOS="913" VPOS="623" WIDTH="41" HEIGHT="18" WC="0.94" CONTENT="we"/><SP WIDTH="9" VPOS="623" HPOS="954"/>
							<String ID="string_308" HPOS="963" VPOS="619" WIDTH="67" HEIGHT="22" WC="0.91" CONTENT="have"/><SP WIDTH="9" VPOS="619" HPOS="1030"/>
							<String ID="string_309" HPOS="1039" VPOS="619" WIDTH="139" HEIGHT="23" WC="0.27" CONTENT="arswered."/><SP WIDTH="17" VPOS="619" HPOS="1178"/>
							<String ID="string_310" HPOS="1195" VPOS="619" WIDTH="45" HEIGHT="23" WC="0.82" CONTENT="We"/><SP WIDTH="9" VPOS="619" HPOS="1240"/>
							<String ID="string_311" HPOS="1249" VPOS="619" WIDTH="67" HEIGHT="23" WC="0.79" CONTENT="have"/><SP WIDTH="9" VPOS="619" HPOS="1316"/>
							<String ID="string_312" HPOS="1325" VPOS="619" WIDTH="139" HEIGHT="24" WC="0.94" CONTENT="answered"/><SP WIDTH="9" VPOS="619" HPOS="1464"/>
							<String ID="string_313" HPOS="1473" VPOS="622" WIDTH="15" HEIGHT="20" WC="0.87" CONTENT="it"/><SP WIDTH="9" VPOS="622" HPOS="1488"/>
							<String ID="string_314" HPOS="1497" VPOS="620" WIDTH="33" HEIGHT="26" WC="0.93" CONTENT="by"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="851" VPOS="657" WIDTH="658" HEIGHT="31">
							<String ID="string_315" HPOS="851" VPOS="657" WIDTH="126" HEIGHT="30" WC="0.31" CONTENT="doubling"/><SP WIDTH="10" VPOS="657" HPOS="977"/>
							<String ID="string_316" HPOS="987" VPOS="657" WIDTH="45" HEIGHT="25" WC="0.80" CONTENT="old"/><SP WIDTH="9" VPOS="657" HPOS="1032"/>
							<String ID="string_317" HPOS="1041" VPOS="664" WIDTH="53" HEIGHT="24" WC="0.96" CONTENT="age"/><SP WIDTH="9" VPOS="664" HPOS="1094"/>
							<String ID="string_318" HPOS="1103" VPOS="663" WIDTH="135" HEIGHT="19" WC="0.72" CONTENT="insurance"/><SP WIDTH="11" VPOS="663" HPOS="1238"/>
							<String ID="string_319" HPOS="1249" VPOS="657" WIDTH="112" HEIGHT="25" WC="0.32" CONTENT="benelits"/><SP WIDTH="8" VPOS="657" HPOS="1361"/>
							<String ID="string_320" HPOS="1369" VPOS="659" WIDTH="52" HEIGHT="23" WC="0.96" CONTENT="and"/><SP WIDTH="10" VPOS="659" HPOS="1421"/>
							<String ID="string_321" HPOS="1431" VPOS="662" WIDTH="78" HEIGHT="20" WC="0.52" CONTENT="exten"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="851" VPOS="697" WIDTH="648" HEIGHT="30">
							<String ID="string_322" HPOS="851" VPOS="697" WIDTH="63" HEIGHT="30" WC="0.82" CONTENT="ding"/><SP WIDTH="8" VPOS="697" HPOS="914"/>
							<String ID="string_323" HPOS="922" VPOS="703" WIDTH="134" HEIGHT="24" WC="0.91" CONTENT="coverage"/><SP WIDTH="11" VPOS="703" HPOS="1056"/>
							<String ID="string_324" HPOS="1067" VPOS="701" WIDTH="26" HEIGHT="21" WC="0.84" CONTENT="to"/><SP WIDTH="10" VPOS="701" HPOS="1093"/>
							<String ID="string_325" HPOS="1103" VPOS="701" WIDTH="43" HEIGHT="20" WC="0.82" CONTENT="ten"/><SP WIDTH="10" VPOS="701" HPOS="1146"/>
							<String ID="string_326" HPOS="1156" VPOS="698" WIDTH="91" HEIGHT="25" WC="0.60" CONTENT="mullion"/><SP WIDTH="10" VPOS="698" HPOS="1247"/>
							<String ID="string_327" HPOS="1257" VPOS="703" WIDTH="72" HEIGHT="18" WC="0.84" CONTENT="more"/><SP WIDTH="9" VPOS="703" HPOS="1329"/>
							<String ID="string_328" HPOS="1338" VPOS="698" WIDTH="99" HEIGHT="29" WC="0.87" CONTENT="people"/><SP WIDTH="17" VPOS="698" HPOS="1437"/>
							<String ID="string_329" HPOS="1454" VPOS="699" WIDTH="45" HEIGHT="23" WC="0.80" CONTENT="We"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="851" VPOS="738" WIDTH="628" HEIGHT="29">
							<String ID="string_330" HPOS="851" VPOS="738" WIDTH="67" HEIGHT="23" WC="0.92" CONTENT="have"/><SP WIDTH="10" VPOS="738" HPOS="918"/>
							<String ID="string_331" HPOS="928" VPOS="738" WIDTH="137" HEIGHT="24" WC="0.30" CONTENT="antwered"/><SP WIDTH="11" VPOS="738" HPOS="1065"/>
							<String ID="string_332" HPOS="1076" VPOS="741" WIDTH="13" HEIGHT="21" WC="0.44" CONTENT="it"/><SP WIDTH="10" VPOS="741" HPOS="1089"/>
							<String ID="string_333" HPOS="1099" VPOS="738" WIDTH="34" HEIGHT="25" WC="0.87" CONTENT="by"/><SP WIDTH="9" VPOS="738" HPOS="1133"/>
							<String ID="string_334" HPOS="1142" VPOS="743" WIDTH="143" HEIGHT="24" WC="0.28" CONTENT="increaung"/><SP WIDTH="10" VPOS="743" HPOS="1285"/>
							<String ID="string_335" HPOS="1295" VPOS="744" WIDTH="44" HEIGHT="18" WC="0.59" CONTENT="our"/><SP WIDTH="11" VPOS="744" HPOS="1339"/>
							<String ID="string_336" HPOS="1350" VPOS="743" WIDTH="129" HEIGHT="19" WC="0.1" CONTENT="mean"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="851" VPOS="778" WIDTH="642" HEIGHT="29">
							<String ID="string_337" HPOS="851" VPOS="783" WIDTH="77" HEIGHT="24" WC="0.95" CONTENT="wage"/><SP WIDTH="17" VPOS="783" HPOS="928"/>
							<String ID="string_338" HPOS="945" VPOS="779" WIDTH="45" HEIGHT="23" WC="0.72" CONTENT="We"/><SP WIDTH="11" VPOS="779" HPOS="990"/>
							<String ID="string_339" HPOS="1001" VPOS="780" WIDTH="66" HEIGHT="22" WC="0.92" CONTENT="have"/><SP WIDTH="10" VPOS="780" HPOS="1067"/>
							<String ID="string_340" HPOS="1077" VPOS="779" WIDTH="137" HEIGHT="23" WC="0.44" CONTENT="answered"/><SP WIDTH="10" VPOS="779" HPOS="1214"/>
							<String ID="string_341" HPOS="1224" VPOS="780" WIDTH="33" HEIGHT="25" WC="0.95" CONTENT="by"/><SP WIDTH="9" VPOS="780" HPOS="1257"/>
							<String ID="string_342" HPOS="1266" VPOS="780" WIDTH="43" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="10" VPOS="780" HPOS="1309"/>
							<String ID="string_343" HPOS="1319" VPOS="778" WIDTH="73" HEIGHT="24" WC="0.17" CONTENT="thtres"/><SP WIDTH="9" VPOS="778" HPOS="1392"/>
							<String ID="string_344" HPOS="1401" VPOS="778" WIDTH="92" HEIGHT="25" WC="0.74" CONTENT="milion"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="850" VPOS="818" WIDTH="635" HEIGHT="28">
							<String ID="string_345" HPOS="850" VPOS="818" WIDTH="122" HEIGHT="28" WC="0.3" CONTENT="pltvately"/><SP WIDTH="7" VPOS="818" HPOS="972"/>
							<String ID="string_346" HPOS="979" VPOS="819" WIDTH="170" HEIGHT="23" WC="0.54" CONTENT="comstructed"/><SP WIDTH="10" VPOS="819" HPOS="1149"/>
							<String ID="string_347" HPOS="1159" VPOS="820" WIDTH="95" HEIGHT="22" WC="0.95" CONTENT="homes"/><SP WIDTH="8" VPOS="820" HPOS="1254"/>
							<String ID="string_348" HPOS="1262" VPOS="818" WIDTH="52" HEIGHT="24" WC="0.93" CONTENT="that"/><SP WIDTH="11" VPOS="818" HPOS="1314"/>
							<String ID="string_349" HPOS="1325" VPOS="821" WIDTH="42" HEIGHT="21" WC="0.96" CONTENT="the"/><SP WIDTH="11" VPOS="821" HPOS="1367"/>
							<String ID="string_350" HPOS="1378" VPOS="818" WIDTH="79" HEIGHT="24" WC="0.13" CONTENT="Facer"/><SP WIDTH="6" VPOS="818" HPOS="1457"/>
							<String ID="string_351" HPOS="1463" VPOS="820" WIDTH="22" HEIGHT="22" WC="0.68" CONTENT="al"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="850" VPOS="858" WIDTH="650" HEIGHT="29">
							<String ID="string_352" HPOS="850" VPOS="858" WIDTH="175" HEIGHT="23" WC="0.92" CONTENT="Government"/><SP WIDTH="10" VPOS="858" HPOS="1025"/>
							<String ID="string_353" HPOS="1035" VPOS="858" WIDTH="46" HEIGHT="24" WC="0.95" CONTENT="has"/><SP WIDTH="10" VPOS="858" HPOS="1081"/>
							<String ID="string_354" HPOS="1091" VPOS="858" WIDTH="98" HEIGHT="29" WC="0.91" CONTENT="helped"/><SP WIDTH="10" VPOS="858" HPOS="1189"/>
							<String ID="string_355" HPOS="1199" VPOS="859" WIDTH="103" HEIGHT="23" WC="0.50" CONTENT="linance"/><SP WIDTH="9" VPOS="859" HPOS="1302"/>
							<String ID="string_356" HPOS="1311" VPOS="863" WIDTH="72" HEIGHT="19" WC="0.95" CONTENT="since"/><SP WIDTH="9" VPOS="863" HPOS="1383"/>
							<String ID="string_357" HPOS="1392" VPOS="859" WIDTH="44" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="859" HPOS="1436"/>
							<String ID="string_358" HPOS="1445" VPOS="864" WIDTH="55" HEIGHT="18" WC="0.77" CONTENT="wat,"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="851" VPOS="898" WIDTH="636" HEIGHT="28">
							<String ID="string_359" HPOS="851" VPOS="898" WIDTH="53" HEIGHT="23" WC="0.94" CONTENT="and"/><SP WIDTH="9" VPOS="898" HPOS="904"/>
							<String ID="string_360" HPOS="913" VPOS="898" WIDTH="44" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="14" VPOS="898" HPOS="957"/>
							<String ID="string_361" HPOS="971" VPOS="898" WIDTH="50" HEIGHT="24" WC="0.96" CONTENT="155"/><SP WIDTH="10" VPOS="898" HPOS="1021"/>
							<String ID="string_362" HPOS="1031" VPOS="898" WIDTH="130" HEIGHT="24" WC="0.93" CONTENT="thousand"/><SP WIDTH="9" VPOS="898" HPOS="1161"/>
							<String ID="string_363" HPOS="1170" VPOS="901" WIDTH="66" HEIGHT="21" WC="0.76" CONTENT="units"/><SP WIDTH="9" VPOS="901" HPOS="1236"/>
							<String ID="string_364" HPOS="1245" VPOS="899" WIDTH="26" HEIGHT="22" WC="0.93" CONTENT="of"/><SP WIDTH="10" VPOS="899" HPOS="1271"/>
							<String ID="string_365" HPOS="1281" VPOS="900" WIDTH="50" HEIGHT="22" WC="0.75" CONTENT="tow"/><SP WIDTH="9" VPOS="900" HPOS="1331"/>
							<String ID="string_366" HPOS="1340" VPOS="902" WIDTH="54" HEIGHT="21" WC="0.55" CONTENT="rent"/><SP WIDTH="10" VPOS="902" HPOS="1394"/>
							<String ID="string_367" HPOS="1404" VPOS="898" WIDTH="83" HEIGHT="28" WC="0.0" CONTENT="pubic"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="851" VPOS="937" WIDTH="660" HEIGHT="31">
							<String ID="string_368" HPOS="851" VPOS="937" WIDTH="111" HEIGHT="31" WC="0.94" CONTENT="housing"/><SP WIDTH="10" VPOS="937" HPOS="962"/>
							<String ID="string_369" HPOS="972" VPOS="939" WIDTH="96" HEIGHT="26" WC="0.95" CONTENT="placed"/><SP WIDTH="10" VPOS="939" HPOS="1068"/>
							<String ID="string_370" HPOS="1078" VPOS="938" WIDTH="81" HEIGHT="24" WC="0.87" CONTENT="under"/><SP WIDTH="11" VPOS="938" HPOS="1159"/>
							<String ID="string_371" HPOS="1170" VPOS="941" WIDTH="176" HEIGHT="21" WC="0.0" CONTENT="contraction"/><SP WIDTH="9" VPOS="941" HPOS="1346"/>
							<String ID="string_372" HPOS="1355" VPOS="944" WIDTH="71" HEIGHT="18" WC="0.44" CONTENT="since"/><SP WIDTH="14" VPOS="944" HPOS="1426"/>
							<String ID="string_373" HPOS="1440" VPOS="939" WIDTH="71" HEIGHT="23" WC="0.58" CONTENT="1449"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="852" VPOS="978" WIDTH="642" HEIGHT="25">
							<String ID="string_374" HPOS="852" VPOS="979" WIDTH="45" HEIGHT="22" WC="0.88" CONTENT="We"/><SP WIDTH="9" VPOS="979" HPOS="897"/>
							<String ID="string_375" HPOS="906" VPOS="978" WIDTH="67" HEIGHT="23" WC="0.86" CONTENT="have"/><SP WIDTH="9" VPOS="978" HPOS="973"/>
							<String ID="string_376" HPOS="982" VPOS="979" WIDTH="138" HEIGHT="23" WC="0.49" CONTENT="answered"/><SP WIDTH="9" VPOS="979" HPOS="1120"/>
							<String ID="string_377" HPOS="1129" VPOS="978" WIDTH="59" HEIGHT="23" WC="0.57" CONTENT="wath"/><SP WIDTH="9" VPOS="978" HPOS="1188"/>
							<String ID="string_378" HPOS="1197" VPOS="978" WIDTH="43" HEIGHT="24" WC="0.93" CONTENT="the"/><SP WIDTH="11" VPOS="978" HPOS="1240"/>
							<String ID="string_379" HPOS="1251" VPOS="978" WIDTH="34" HEIGHT="24" WC="0.82" CONTENT="42"/><SP WIDTH="10" VPOS="978" HPOS="1285"/>
							<String ID="string_380" HPOS="1295" VPOS="979" WIDTH="131" HEIGHT="24" WC="0.93" CONTENT="thousand"/><SP WIDTH="10" VPOS="979" HPOS="1426"/>
							<String ID="string_381" HPOS="1436" VPOS="984" WIDTH="58" HEIGHT="18" WC="0.86" CONTENT="new"/>
						</TextLine>
						<TextLine ID="line_46" HPOS="850" VPOS="1018" WIDTH="663" HEIGHT="29">
							<String ID="string_382" HPOS="850" VPOS="1018" WIDTH="110" HEIGHT="28" WC="0.72" CONTENT="hospital"/><SP WIDTH="10" VPOS="1018" HPOS="960"/>
							<String ID="string_383" HPOS="970" VPOS="1018" WIDTH="69" HEIGHT="24" WC="0.82" CONTENT="beds"/><SP WIDTH="9" VPOS="1018" HPOS="1039"/>
							<String ID="string_384" HPOS="1048" VPOS="1018" WIDTH="127" HEIGHT="27" WC="0.64" CONTENT="prceaded"/><SP WIDTH="10" VPOS="1018" HPOS="1175"/>
							<String ID="string_385" HPOS="1185" VPOS="1024" WIDTH="71" HEIGHT="18" WC="0.39" CONTENT="ance"/><SP WIDTH="14" VPOS="1024" HPOS="1256"/>
							<String ID="string_386" HPOS="1270" VPOS="1018" WIDTH="70" HEIGHT="24" WC="0.95" CONTENT="1946"/><SP WIDTH="9" VPOS="1018" HPOS="1340"/>
							<String ID="string_387" HPOS="1349" VPOS="1019" WIDTH="112" HEIGHT="28" WC="0.84" CONTENT="through"/><SP WIDTH="10" VPOS="1019" HPOS="1461"/>
							<String ID="string_388" HPOS="1471" VPOS="1019" WIDTH="42" HEIGHT="24" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_47" HPOS="851" VPOS="1057" WIDTH="685" HEIGHT="29">
							<String ID="string_389" HPOS="851" VPOS="1061" WIDTH="58" HEIGHT="25" WC="0.64" CONTENT="joint"/><SP WIDTH="10" VPOS="1061" HPOS="909"/>
							<String ID="string_390" HPOS="919" VPOS="1057" WIDTH="90" HEIGHT="25" WC="0.95" CONTENT="efforts"/><SP WIDTH="9" VPOS="1057" HPOS="1009"/>
							<String ID="string_391" HPOS="1018" VPOS="1057" WIDTH="26" HEIGHT="25" WC="0.88" CONTENT="of"/><SP WIDTH="10" VPOS="1057" HPOS="1044"/>
							<String ID="string_392" HPOS="1054" VPOS="1058" WIDTH="44" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="1058" HPOS="1098"/>
							<String ID="string_393" HPOS="1107" VPOS="1058" WIDTH="107" HEIGHT="24" WC="0.22" CONTENT="federal"/><SP WIDTH="9" VPOS="1058" HPOS="1214"/>
							<String ID="string_394" HPOS="1223" VPOS="1059" WIDTH="175" HEIGHT="23" WC="0.57" CONTENT="Government"/><SP WIDTH="9" VPOS="1059" HPOS="1398"/>
							<String ID="string_395" HPOS="1407" VPOS="1059" WIDTH="53" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="9" VPOS="1059" HPOS="1460"/>
							<String ID="string_396" HPOS="1469" VPOS="1059" WIDTH="67" HEIGHT="23" WC="0.68" CONTENT="local"/>
						</TextLine>
						<TextLine ID="line_48" HPOS="850" VPOS="1101" WIDTH="181" HEIGHT="20">
							<String ID="string_397" HPOS="850" VPOS="1101" WIDTH="181" HEIGHT="20" WC="0.30" CONTENT="communities"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
