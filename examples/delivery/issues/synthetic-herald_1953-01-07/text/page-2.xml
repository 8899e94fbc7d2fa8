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
		<Page WIDTH="1602" HEIGHT="1056" PHYSICAL_IMG_NR="0" ID="page_0">
			<PrintSpace HPOS="0" VPOS="0" WIDTH="1602" HEIGHT="1056">
				<ComposedBlock ID="cblock_0" HPOS="49" VPOS="56" WIDTH="703" HEIGHT="866">
					<TextBlock ID="block_0" HPOS="49" VPOS="56" WIDTH="703" HEIGHT="866">
						<TextLine ID="line_0" HPOS="51" VPOS="56" WIDTH="692" HEIGHT="31">
							<String ID="string_0" HPOS="51" VPOS="58" WIDTH="44" HEIGHT="24" WC="0.95" CONTENT="But"/><SP WIDTH="9" VPOS="58" HPOS="95"/>
							<String ID="string_1" HPOS="104" VPOS="58" WIDTH="77" HEIGHT="23" WC="0.95" CONTENT="when"/><SP WIDTH="10" VPOS="58" HPOS="181"/>
							<String ID="string_2" HPOS="191" VPOS="58" WIDTH="60" HEIGHT="27" WC="0.94" CONTENT="they"/><SP WIDTH="7" VPOS="58" HPOS="251"/>
							<String ID="string_3" HPOS="258" VPOS="57" WIDTH="42" HEIGHT="27" WC="0.72" CONTENT="do."/><SP WIDTH="13" VPOS="57" HPOS="300"/>
							<String ID="string_4" HPOS="313" VPOS="58" WIDTH="60" HEIGHT="28" WC="0.95" CONTENT="they"/><SP WIDTH="8" VPOS="58" HPOS="373"/>
							<String ID="string_5" HPOS="381" VPOS="57" WIDTH="46" HEIGHT="24" WC="0.80" CONTENT="will"/><SP WIDTH="10" VPOS="57" HPOS="427"/>
							<String ID="string_6" HPOS="437" VPOS="56" WIDTH="51" HEIGHT="25" WC="0.90" CONTENT="find"/><SP WIDTH="10" VPOS="56" HPOS="488"/>
							<String ID="string_7" HPOS="498" VPOS="62" WIDTH="31" HEIGHT="19" WC="0.95" CONTENT="us"/><SP WIDTH="7" VPOS="62" HPOS="529"/>
							<String ID="string_8" HPOS="536" VPOS="62" WIDTH="81" HEIGHT="25" WC="0.87" CONTENT="eager"/><SP WIDTH="12" VPOS="62" HPOS="617"/>
							<String ID="string_9" HPOS="629" VPOS="60" WIDTH="27" HEIGHT="20" WC="0.87" CONTENT="to"/><SP WIDTH="9" VPOS="60" HPOS="656"/>
							<String ID="string_10" HPOS="665" VPOS="58" WIDTH="78" HEIGHT="23" WC="0.90" CONTENT="reach"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="50" VPOS="97" WIDTH="665" HEIGHT="30">
							<String ID="string_11" HPOS="50" VPOS="97" WIDTH="220" HEIGHT="30" WC="0.95" CONTENT="understandings"/><SP WIDTH="10" VPOS="97" HPOS="270"/>
							<String ID="string_12" HPOS="280" VPOS="99" WIDTH="51" HEIGHT="22" WC="0.95" CONTENT="that"/><SP WIDTH="10" VPOS="99" HPOS="331"/>
							<String ID="string_13" HPOS="341" VPOS="97" WIDTH="46" HEIGHT="24" WC="0.93" CONTENT="will"/><SP WIDTH="9" VPOS="97" HPOS="387"/>
							<String ID="string_14" HPOS="396" VPOS="99" WIDTH="102" HEIGHT="27" WC="0.95" CONTENT="protect"/><SP WIDTH="10" VPOS="99" HPOS="498"/>
							<String ID="string_15" HPOS="508" VPOS="97" WIDTH="43" HEIGHT="24" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="97" HPOS="551"/>
							<String ID="string_16" HPOS="560" VPOS="98" WIDTH="81" HEIGHT="23" WC="0.33" CONTENT="world"/><SP WIDTH="10" VPOS="98" HPOS="641"/>
							<String ID="string_17" HPOS="651" VPOS="97" WIDTH="64" HEIGHT="23" WC="0.96" CONTENT="from"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="50" VPOS="137" WIDTH="634" HEIGHT="30">
							<String ID="string_18" HPOS="50" VPOS="139" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="9" VPOS="139" HPOS="93"/>
							<String ID="string_19" HPOS="102" VPOS="139" WIDTH="101" HEIGHT="28" WC="0.76" CONTENT="danget"/><SP WIDTH="11" VPOS="139" HPOS="203"/>
							<String ID="string_20" HPOS="214" VPOS="140" WIDTH="14" HEIGHT="20" WC="0.95" CONTENT="it"/><SP WIDTH="10" VPOS="140" HPOS="228"/>
							<String ID="string_21" HPOS="238" VPOS="137" WIDTH="75" HEIGHT="24" WC="0.93" CONTENT="faces"/><SP WIDTH="8" VPOS="137" HPOS="313"/>
							<String ID="string_22" HPOS="321" VPOS="138" WIDTH="80" HEIGHT="26" WC="0.77" CONTENT="today"/><SP WIDTH="17" VPOS="138" HPOS="401"/>
							<String ID="string_23" HPOS="418" VPOS="139" WIDTH="14" HEIGHT="21" WC="0.45" CONTENT="|"/><SP WIDTH="11" VPOS="139" HPOS="432"/>
							<String ID="string_24" HPOS="443" VPOS="142" WIDTH="19" HEIGHT="19" WC="0.49" CONTENT="is"/><SP WIDTH="8" VPOS="142" HPOS="462"/>
							<String ID="string_25" HPOS="470" VPOS="143" WIDTH="36" HEIGHT="18" WC="0.90" CONTENT="no"/><SP WIDTH="8" VPOS="143" HPOS="506"/>
							<String ID="string_26" HPOS="514" VPOS="138" WIDTH="107" HEIGHT="23" WC="0.92" CONTENT="wonder"/><SP WIDTH="11" VPOS="138" HPOS="621"/>
							<String ID="string_27" HPOS="632" VPOS="138" WIDTH="52" HEIGHT="23" WC="0.96" CONTENT="that"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="50" VPOS="176" WIDTH="683" HEIGHT="30">
							<String ID="string_28" HPOS="50" VPOS="183" WIDTH="76" HEIGHT="19" WC="0.95" CONTENT="some"/><SP WIDTH="8" VPOS="183" HPOS="126"/>
							<String ID="string_29" HPOS="134" VPOS="177" WIDTH="99" HEIGHT="29" WC="0.83" CONTENT="people"/><SP WIDTH="9" VPOS="177" HPOS="233"/>
							<String ID="string_30" HPOS="242" VPOS="177" WIDTH="62" HEIGHT="24" WC="0.96" CONTENT="wish"/><SP WIDTH="10" VPOS="177" HPOS="304"/>
							<String ID="string_31" HPOS="314" VPOS="177" WIDTH="52" HEIGHT="25" WC="0.96" CONTENT="that"/><SP WIDTH="9" VPOS="177" HPOS="366"/>
							<String ID="string_32" HPOS="375" VPOS="183" WIDTH="41" HEIGHT="18" WC="0.95" CONTENT="we"/><SP WIDTH="9" VPOS="183" HPOS="416"/>
							<String ID="string_33" HPOS="425" VPOS="177" WIDTH="53" HEIGHT="24" WC="0.96" CONTENT="had"/><SP WIDTH="10" VPOS="177" HPOS="478"/>
							<String ID="string_34" HPOS="488" VPOS="182" WIDTH="77" HEIGHT="19" WC="0.71" CONTENT="never"/><SP WIDTH="11" VPOS="182" HPOS="565"/>
							<String ID="string_35" HPOS="576" VPOS="176" WIDTH="157" HEIGHT="25" WC="0.90" CONTENT="succeeded"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="50" VPOS="217" WIDTH="663" HEIGHT="31">
							<String ID="string_36" HPOS="50" VPOS="223" WIDTH="23" HEIGHT="17" WC="0.85" CONTENT="in"/><SP WIDTH="9" VPOS="223" HPOS="73"/>
							<String ID="string_37" HPOS="82" VPOS="218" WIDTH="109" HEIGHT="30" WC="0.76" CONTENT="splitting"/><SP WIDTH="11" VPOS="218" HPOS="191"/>
							<String ID="string_38" HPOS="202" VPOS="219" WIDTH="43" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="9" VPOS="219" HPOS="245"/>
							<String ID="string_39" HPOS="254" VPOS="220" WIDTH="72" HEIGHT="21" WC="0.70" CONTENT="atorn."/><SP WIDTH="16" VPOS="220" HPOS="326"/>
							<String ID="string_40" HPOS="342" VPOS="217" WIDTH="44" HEIGHT="24" WC="0.88" CONTENT="But"/><SP WIDTH="10" VPOS="217" HPOS="386"/>
							<String ID="string_41" HPOS="396" VPOS="220" WIDTH="95" HEIGHT="21" WC="0.45" CONTENT="atomic"/><SP WIDTH="9" VPOS="220" HPOS="491"/>
							<String ID="string_42" HPOS="500" VPOS="222" WIDTH="95" HEIGHT="23" WC="0.95" CONTENT="power,"/><SP WIDTH="12" VPOS="222" HPOS="595"/>
							<String ID="string_43" HPOS="607" VPOS="217" WIDTH="47" HEIGHT="23" WC="0.95" CONTENT="like"/><SP WIDTH="9" VPOS="217" HPOS="654"/>
							<String ID="string_44" HPOS="663" VPOS="222" WIDTH="50" HEIGHT="23" WC="0.96" CONTENT="any"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="49" VPOS="256" WIDTH="678" HEIGHT="29">
							<String ID="string_45" HPOS="49" VPOS="259" WIDTH="73" HEIGHT="22" WC="0.85" CONTENT="other"/><SP WIDTH="11" VPOS="259" HPOS="122"/>
							<String ID="string_46" HPOS="133" VPOS="256" WIDTH="73" HEIGHT="25" WC="0.93" CONTENT="force"/><SP WIDTH="8" VPOS="256" HPOS="206"/>
							<String ID="string_47" HPOS="214" VPOS="256" WIDTH="27" HEIGHT="25" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="256" HPOS="241"/>
							<String ID="string_48" HPOS="251" VPOS="260" WIDTH="94" HEIGHT="22" WC="0.70" CONTENT="nature."/><SP WIDTH="12" VPOS="260" HPOS="345"/>
							<String ID="string_49" HPOS="357" VPOS="262" WIDTH="18" HEIGHT="19" WC="0.73" CONTENT="ts"/><SP WIDTH="10" VPOS="262" HPOS="375"/>
							<String ID="string_50" HPOS="385" VPOS="260" WIDTH="44" HEIGHT="21" WC="0.94" CONTENT="not"/><SP WIDTH="9" VPOS="260" HPOS="429"/>
							<String ID="string_51" HPOS="438" VPOS="258" WIDTH="47" HEIGHT="23" WC="0.11" CONTENT="evi"/><SP WIDTH="10" VPOS="258" HPOS="485"/>
							<String ID="string_52" HPOS="495" VPOS="262" WIDTH="22" HEIGHT="17" WC="0.11" CONTENT="in"/><SP WIDTH="10" VPOS="262" HPOS="517"/>
							<String ID="string_53" HPOS="527" VPOS="257" WIDTH="64" HEIGHT="24" WC="0.30" CONTENT="itself,"/><SP WIDTH="18" VPOS="257" HPOS="591"/>
							<String ID="string_54" HPOS="609" VPOS="257" WIDTH="118" HEIGHT="28" WC="0.89" CONTENT="Properly"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="50" VPOS="296" WIDTH="628" HEIGHT="29">
							<String ID="string_55" HPOS="50" VPOS="297" WIDTH="71" HEIGHT="25" WC="0.72" CONTENT="used."/><SP WIDTH="13" VPOS="297" HPOS="121"/>
							<String ID="string_56" HPOS="134" VPOS="300" WIDTH="43" HEIGHT="22" WC="0.58" CONTENT="#16"/><SP WIDTH="9" VPOS="300" HPOS="177"/>
							<String ID="string_57" HPOS="186" VPOS="303" WIDTH="33" HEIGHT="18" WC="0.94" CONTENT="an"/><SP WIDTH="9" VPOS="303" HPOS="219"/>
							<String ID="string_58" HPOS="228" VPOS="297" WIDTH="207" HEIGHT="28" WC="0.94" CONTENT="instrumentality"/><SP WIDTH="9" VPOS="297" HPOS="435"/>
							<String ID="string_59" HPOS="444" VPOS="296" WIDTH="37" HEIGHT="25" WC="0.95" CONTENT="for"/><SP WIDTH="10" VPOS="296" HPOS="481"/>
							<String ID="string_60" HPOS="491" VPOS="298" WIDTH="95" HEIGHT="23" WC="0.89" CONTENT="human"/><SP WIDTH="10" VPOS="298" HPOS="586"/>
							<String ID="string_61" HPOS="596" VPOS="297" WIDTH="82" HEIGHT="24" WC="0.94" CONTENT="better"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="50" VPOS="336" WIDTH="680" HEIGHT="29">
							<String ID="string_62" HPOS="50" VPOS="340" WIDTH="71" HEIGHT="21" WC="0.95" CONTENT="ment"/><SP WIDTH="17" VPOS="340" HPOS="121"/>
							<String ID="string_63" HPOS="138" VPOS="338" WIDTH="31" HEIGHT="23" WC="0.95" CONTENT="As"/><SP WIDTH="9" VPOS="338" HPOS="169"/>
							<String ID="string_64" HPOS="178" VPOS="343" WIDTH="15" HEIGHT="18" WC="0.43" CONTENT="a"/><SP WIDTH="8" VPOS="343" HPOS="193"/>
							<String ID="string_65" HPOS="201" VPOS="343" WIDTH="96" HEIGHT="18" WC="0.43" CONTENT="source"/><SP WIDTH="7" VPOS="343" HPOS="297"/>
							<String ID="string_66" HPOS="304" VPOS="337" WIDTH="28" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="337" HPOS="332"/>
							<String ID="string_67" HPOS="342" VPOS="343" WIDTH="93" HEIGHT="22" WC="0.80" CONTENT="power,"/><SP WIDTH="12" VPOS="343" HPOS="435"/>
							<String ID="string_68" HPOS="447" VPOS="342" WIDTH="30" HEIGHT="19" WC="0.88" CONTENT="as"/><SP WIDTH="9" VPOS="342" HPOS="477"/>
							<String ID="string_69" HPOS="486" VPOS="342" WIDTH="15" HEIGHT="19" WC="0.88" CONTENT="a"/><SP WIDTH="10" VPOS="342" HPOS="501"/>
							<String ID="string_70" HPOS="511" VPOS="337" WIDTH="52" HEIGHT="24" WC="0.89" CONTENT="tool"/><SP WIDTH="10" VPOS="337" HPOS="563"/>
							<String ID="string_71" HPOS="573" VPOS="336" WIDTH="26" HEIGHT="25" WC="0.83" CONTENT="of"/><SP WIDTH="10" VPOS="336" HPOS="599"/>
							<String ID="string_72" HPOS="609" VPOS="337" WIDTH="121" HEIGHT="24" WC="0.95" CONTENT="scientific"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="50" VPOS="376" WIDTH="681" HEIGHT="29">
							<String ID="string_73" HPOS="50" VPOS="382" WIDTH="99" HEIGHT="23" WC="0.74" CONTENT="inguity,"/><SP WIDTH="11" VPOS="382" HPOS="149"/>
							<String ID="string_74" HPOS="160" VPOS="378" WIDTH="72" HEIGHT="24" WC="0.45" CONTENT="(thas"/><SP WIDTH="9" VPOS="378" HPOS="232"/>
							<String ID="string_75" HPOS="241" VPOS="377" WIDTH="90" HEIGHT="24" WC="0.58" CONTENT="untold"/><SP WIDTH="10" VPOS="377" HPOS="331"/>
							<String ID="string_76" HPOS="341" VPOS="377" WIDTH="162" HEIGHT="28" WC="0.0" CONTENT="possiblities."/><SP WIDTH="15" VPOS="377" HPOS="503"/>
							<String ID="string_77" HPOS="518" VPOS="378" WIDTH="45" HEIGHT="22" WC="0.93" CONTENT="We"/><SP WIDTH="10" VPOS="378" HPOS="563"/>
							<String ID="string_78" HPOS="573" VPOS="382" WIDTH="43" HEIGHT="19" WC="0.81" CONTENT="are"/><SP WIDTH="10" VPOS="382" HPOS="616"/>
							<String ID="string_79" HPOS="626" VPOS="376" WIDTH="105" HEIGHT="28" WC="0.95" CONTENT="already"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="50" VPOS="416" WIDTH="681" HEIGHT="31">
							<String ID="string_80" HPOS="50" VPOS="417" WIDTH="103" HEIGHT="30" WC="0.35" CONTENT="mhaking"/><SP WIDTH="10" VPOS="417" HPOS="153"/>
							<String ID="string_81" HPOS="163" VPOS="417" WIDTH="75" HEIGHT="30" WC="0.96" CONTENT="good"/><SP WIDTH="10" VPOS="417" HPOS="238"/>
							<String ID="string_82" HPOS="248" VPOS="422" WIDTH="124" HEIGHT="25" WC="0.95" CONTENT="progress"/><SP WIDTH="8" VPOS="422" HPOS="372"/>
							<String ID="string_83" HPOS="380" VPOS="421" WIDTH="24" HEIGHT="19" WC="0.94" CONTENT="in"/><SP WIDTH="9" VPOS="421" HPOS="404"/>
							<String ID="string_84" HPOS="413" VPOS="417" WIDTH="43" HEIGHT="24" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="417" HPOS="456"/>
							<String ID="string_85" HPOS="466" VPOS="420" WIDTH="173" HEIGHT="21" WC="0.93" CONTENT="constructive"/><SP WIDTH="9" VPOS="420" HPOS="639"/>
							<String ID="string_86" HPOS="648" VPOS="422" WIDTH="47" HEIGHT="19" WC="0.96" CONTENT="use"/><SP WIDTH="9" VPOS="422" HPOS="695"/>
							<String ID="string_87" HPOS="704" VPOS="416" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="51" VPOS="456" WIDTH="632" HEIGHT="31">
							<String ID="string_88" HPOS="51" VPOS="460" WIDTH="92" HEIGHT="21" WC="0.92" CONTENT="atomic"/><SP WIDTH="11" VPOS="460" HPOS="143"/>
							<String ID="string_89" HPOS="154" VPOS="462" WIDTH="87" HEIGHT="25" WC="0.80" CONTENT="power"/><SP WIDTH="19" VPOS="462" HPOS="241"/>
							<String ID="string_90" HPOS="260" VPOS="458" WIDTH="46" HEIGHT="23" WC="0.93" CONTENT="We"/><SP WIDTH="9" VPOS="458" HPOS="306"/>
							<String ID="string_91" HPOS="315" VPOS="457" WIDTH="79" HEIGHT="24" WC="0.94" CONTENT="could"/><SP WIDTH="10" VPOS="457" HPOS="394"/>
							<String ID="string_92" HPOS="404" VPOS="459" WIDTH="37" HEIGHT="22" WC="0.96" CONTENT="do"/><SP WIDTH="9" VPOS="459" HPOS="441"/>
							<String ID="string_93" HPOS="450" VPOS="458" WIDTH="78" HEIGHT="23" WC="0.95" CONTENT="much"/><SP WIDTH="9" VPOS="458" HPOS="528"/>
							<String ID="string_94" HPOS="537" VPOS="462" WIDTH="72" HEIGHT="19" WC="0.93" CONTENT="more"/><SP WIDTH="10" VPOS="462" HPOS="609"/>
							<String ID="string_95" HPOS="619" VPOS="456" WIDTH="14" HEIGHT="24" WC="0.94" CONTENT="if"/><SP WIDTH="9" VPOS="456" HPOS="633"/>
							<String ID="string_96" HPOS="642" VPOS="462" WIDTH="41" HEIGHT="19" WC="0.94" CONTENT="we"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="50" VPOS="496" WIDTH="635" HEIGHT="30">
							<String ID="string_97" HPOS="50" VPOS="504" WIDTH="70" HEIGHT="17" WC="0.95" CONTENT="were"/><SP WIDTH="9" VPOS="504" HPOS="120"/>
							<String ID="string_98" HPOS="129" VPOS="497" WIDTH="55" HEIGHT="24" WC="0.95" CONTENT="free"/><SP WIDTH="9" VPOS="497" HPOS="184"/>
							<String ID="string_99" HPOS="193" VPOS="500" WIDTH="27" HEIGHT="21" WC="0.83" CONTENT="to"/><SP WIDTH="9" VPOS="500" HPOS="220"/>
							<String ID="string_100" HPOS="229" VPOS="500" WIDTH="171" HEIGHT="22" WC="0.95" CONTENT="concentrate"/><SP WIDTH="9" VPOS="500" HPOS="400"/>
							<String ID="string_101" HPOS="409" VPOS="502" WIDTH="35" HEIGHT="19" WC="0.96" CONTENT="on"/><SP WIDTH="9" VPOS="502" HPOS="444"/>
							<String ID="string_102" HPOS="453" VPOS="499" WIDTH="29" HEIGHT="22" WC="0.95" CONTENT="its"/><SP WIDTH="9" VPOS="499" HPOS="482"/>
							<String ID="string_103" HPOS="491" VPOS="496" WIDTH="122" HEIGHT="30" WC="0.76" CONTENT="peaceful"/><SP WIDTH="10" VPOS="496" HPOS="613"/>
							<String ID="string_104" HPOS="623" VPOS="502" WIDTH="62" HEIGHT="19" WC="0.94" CONTENT="uses"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="49" VPOS="537" WIDTH="665" HEIGHT="28">
							<String ID="string_105" HPOS="49" VPOS="538" WIDTH="155" HEIGHT="27" WC="0.76" CONTENT="exclusively."/><SP WIDTH="16" VPOS="538" HPOS="204"/>
							<String ID="string_106" HPOS="220" VPOS="538" WIDTH="95" HEIGHT="23" WC="0.36" CONTENT="Atormc"/><SP WIDTH="11" VPOS="538" HPOS="315"/>
							<String ID="string_107" HPOS="326" VPOS="543" WIDTH="87" HEIGHT="22" WC="0.54" CONTENT="pow:"/><SP WIDTH="12" VPOS="543" HPOS="413"/>
							<String ID="string_108" HPOS="425" VPOS="538" WIDTH="45" HEIGHT="23" WC="0.58" CONTENT="wil"/><SP WIDTH="10" VPOS="538" HPOS="470"/>
							<String ID="string_109" HPOS="480" VPOS="537" WIDTH="34" HEIGHT="24" WC="0.95" CONTENT="be"/><SP WIDTH="9" VPOS="537" HPOS="514"/>
							<String ID="string_110" HPOS="523" VPOS="537" WIDTH="59" HEIGHT="24" WC="0.93" CONTENT="with"/><SP WIDTH="9" VPOS="537" HPOS="582"/>
							<String ID="string_111" HPOS="591" VPOS="543" WIDTH="30" HEIGHT="18" WC="0.93" CONTENT="us"/><SP WIDTH="9" VPOS="543" HPOS="621"/>
							<String ID="string_112" HPOS="630" VPOS="538" WIDTH="31" HEIGHT="23" WC="0.92" CONTENT="all"/><SP WIDTH="9" VPOS="538" HPOS="661"/>
							<String ID="string_113" HPOS="670" VPOS="537" WIDTH="44" HEIGHT="24" WC="0.93" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="49" VPOS="576" WIDTH="635" HEIGHT="31">
							<String ID="string_114" HPOS="49" VPOS="577" WIDTH="67" HEIGHT="28" WC="0.96" CONTENT="days"/><SP WIDTH="8" VPOS="577" HPOS="116"/>
							<String ID="string_115" HPOS="124" VPOS="576" WIDTH="26" HEIGHT="26" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="576" HPOS="150"/>
							<String ID="string_116" HPOS="160" VPOS="583" WIDTH="44" HEIGHT="19" WC="0.80" CONTENT="ow"/><SP WIDTH="11" VPOS="583" HPOS="204"/>
							<String ID="string_117" HPOS="215" VPOS="578" WIDTH="62" HEIGHT="23" WC="0.91" CONTENT="lives"/><SP WIDTH="15" VPOS="578" HPOS="277"/>
							<String ID="string_118" HPOS="292" VPOS="578" WIDTH="46" HEIGHT="23" WC="0.95" CONTENT="We"/><SP WIDTH="9" VPOS="578" HPOS="338"/>
							<String ID="string_119" HPOS="347" VPOS="580" WIDTH="97" HEIGHT="21" WC="0.91" CONTENT="cannot"/><SP WIDTH="9" VPOS="580" HPOS="444"/>
							<String ID="string_120" HPOS="453" VPOS="577" WIDTH="118" HEIGHT="30" WC="0.75" CONTENT="fegisiate"/><SP WIDTH="9" VPOS="577" HPOS="571"/>
							<String ID="string_121" HPOS="580" VPOS="579" WIDTH="15" HEIGHT="21" WC="0.91" CONTENT="it"/><SP WIDTH="8" VPOS="579" HPOS="595"/>
							<String ID="string_122" HPOS="603" VPOS="579" WIDTH="45" HEIGHT="22" WC="0.70" CONTENT="out"/><SP WIDTH="10" VPOS="579" HPOS="648"/>
							<String ID="string_123" HPOS="658" VPOS="576" WIDTH="26" HEIGHT="25" WC="0.89" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="50" VPOS="617" WIDTH="668" HEIGHT="30">
							<String ID="string_124" HPOS="50" VPOS="620" WIDTH="133" HEIGHT="21" WC="0.19" CONTENT="exastence"/><SP WIDTH="16" VPOS="620" HPOS="183"/>
							<String ID="string_125" HPOS="199" VPOS="619" WIDTH="46" HEIGHT="22" WC="0.96" CONTENT="We"/><SP WIDTH="9" VPOS="619" HPOS="245"/>
							<String ID="string_126" HPOS="254" VPOS="620" WIDTH="96" HEIGHT="22" WC="0.89" CONTENT="cannot"/><SP WIDTH="11" VPOS="620" HPOS="350"/>
							<String ID="string_127" HPOS="361" VPOS="622" WIDTH="89" HEIGHT="25" WC="0.45" CONTENT="ignore"/><SP WIDTH="11" VPOS="622" HPOS="450"/>
							<String ID="string_128" HPOS="461" VPOS="618" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="618" HPOS="504"/>
							<String ID="string_129" HPOS="513" VPOS="617" WIDTH="117" HEIGHT="30" WC="0.96" CONTENT="dangers"/><SP WIDTH="8" VPOS="617" HPOS="630"/>
							<String ID="string_130" HPOS="638" VPOS="622" WIDTH="26" HEIGHT="19" WC="0.89" CONTENT="of"/><SP WIDTH="12" VPOS="622" HPOS="664"/>
							<String ID="string_131" HPOS="676" VPOS="618" WIDTH="42" HEIGHT="23" WC="0.96" CONTENT="the"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="50" VPOS="656" WIDTH="667" HEIGHT="26">
							<String ID="string_132" HPOS="50" VPOS="656" WIDTH="112" HEIGHT="26" WC="0.73" CONTENT="benefits"/><SP WIDTH="9" VPOS="656" HPOS="162"/>
							<String ID="string_133" HPOS="171" VPOS="660" WIDTH="15" HEIGHT="21" WC="0.26" CONTENT="«"/><SP WIDTH="9" VPOS="660" HPOS="186"/>
							<String ID="string_134" HPOS="195" VPOS="656" WIDTH="81" HEIGHT="26" WC="0.84" CONTENT="offers."/><SP WIDTH="20" VPOS="656" HPOS="276"/>
							<String ID="string_135" HPOS="296" VPOS="660" WIDTH="1" HEIGHT="20" WC="0.86" CONTENT="i"/><SP WIDTH="10" VPOS="660" HPOS="297"/>
							<String ID="string_136" HPOS="307" VPOS="658" WIDTH="101" HEIGHT="23" WC="0.16" CONTENT="beleeve"/><SP WIDTH="11" VPOS="658" HPOS="408"/>
							<String ID="string_137" HPOS="419" VPOS="657" WIDTH="51" HEIGHT="24" WC="0.96" CONTENT="that"/><SP WIDTH="9" VPOS="657" HPOS="470"/>
							<String ID="string_138" HPOS="479" VPOS="662" WIDTH="61" HEIGHT="19" WC="0.94" CONTENT="man"/><SP WIDTH="9" VPOS="662" HPOS="540"/>
							<String ID="string_139" HPOS="549" VPOS="662" WIDTH="50" HEIGHT="18" WC="0.94" CONTENT="can"/><SP WIDTH="9" VPOS="662" HPOS="599"/>
							<String ID="string_140" HPOS="608" VPOS="657" WIDTH="109" HEIGHT="24" WC="0.95" CONTENT="harness"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="50" VPOS="697" WIDTH="648" HEIGHT="28">
							<String ID="string_141" HPOS="50" VPOS="698" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="698" HPOS="94"/>
							<String ID="string_142" HPOS="103" VPOS="697" WIDTH="87" HEIGHT="24" WC="0.95" CONTENT="forces"/><SP WIDTH="9" VPOS="697" HPOS="190"/>
							<String ID="string_143" HPOS="199" VPOS="697" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="11" VPOS="697" HPOS="225"/>
							<String ID="string_144" HPOS="236" VPOS="698" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="8" VPOS="698" HPOS="279"/>
							<String ID="string_145" HPOS="287" VPOS="700" WIDTH="72" HEIGHT="22" WC="0.94" CONTENT="atom"/><SP WIDTH="10" VPOS="700" HPOS="359"/>
							<String ID="string_146" HPOS="369" VPOS="700" WIDTH="27" HEIGHT="21" WC="0.79" CONTENT="to"/><SP WIDTH="8" VPOS="700" HPOS="396"/>
							<String ID="string_147" HPOS="404" VPOS="697" WIDTH="69" HEIGHT="24" WC="0.54" CONTENT="work"/><SP WIDTH="11" VPOS="697" HPOS="473"/>
							<String ID="string_148" HPOS="484" VPOS="697" WIDTH="35" HEIGHT="23" WC="0.93" CONTENT="for"/><SP WIDTH="12" VPOS="697" HPOS="519"/>
							<String ID="string_149" HPOS="531" VPOS="697" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="697" HPOS="574"/>
							<String ID="string_150" HPOS="583" VPOS="702" WIDTH="115" HEIGHT="23" WC="0.95" CONTENT="improve"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="50" VPOS="736" WIDTH="702" HEIGHT="31">
							<String ID="string_151" HPOS="50" VPOS="740" WIDTH="70" HEIGHT="21" WC="0.94" CONTENT="ment"/><SP WIDTH="10" VPOS="740" HPOS="120"/>
							<String ID="string_152" HPOS="130" VPOS="736" WIDTH="26" HEIGHT="25" WC="0.94" CONTENT="of"/><SP WIDTH="11" VPOS="736" HPOS="156"/>
							<String ID="string_153" HPOS="167" VPOS="740" WIDTH="43" HEIGHT="21" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="740" HPOS="210"/>
							<String ID="string_154" HPOS="219" VPOS="738" WIDTH="35" HEIGHT="23" WC="0.74" CONTENT="iot"/><SP WIDTH="8" VPOS="738" HPOS="254"/>
							<String ID="string_155" HPOS="262" VPOS="736" WIDTH="28" HEIGHT="25" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="736" HPOS="290"/>
							<String ID="string_156" HPOS="299" VPOS="738" WIDTH="97" HEIGHT="23" WC="0.93" CONTENT="human"/><SP WIDTH="8" VPOS="738" HPOS="396"/>
							<String ID="string_157" HPOS="404" VPOS="738" WIDTH="94" HEIGHT="29" WC="0.71" CONTENT="bemgs"/><SP WIDTH="9" VPOS="738" HPOS="498"/>
							<String ID="string_158" HPOS="507" VPOS="737" WIDTH="168" HEIGHT="29" WC="0.67" CONTENT="everywhere"/><SP WIDTH="20" VPOS="737" HPOS="675"/>
							<String ID="string_159" HPOS="695" VPOS="737" WIDTH="57" HEIGHT="23" WC="0.67" CONTENT="That"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="51" VPOS="777" WIDTH="621" HEIGHT="30">
							<String ID="string_160" HPOS="51" VPOS="783" WIDTH="19" HEIGHT="18" WC="0.93" CONTENT="is"/><SP WIDTH="7" VPOS="783" HPOS="70"/>
							<String ID="string_161" HPOS="77" VPOS="783" WIDTH="45" HEIGHT="19" WC="0.82" CONTENT="Our"/><SP WIDTH="10" VPOS="783" HPOS="122"/>
							<String ID="string_162" HPOS="132" VPOS="777" WIDTH="64" HEIGHT="30" WC="0.90" CONTENT="goal"/><SP WIDTH="16" VPOS="777" HPOS="196"/>
							<String ID="string_163" HPOS="212" VPOS="778" WIDTH="32" HEIGHT="23" WC="0.76" CONTENT="As"/><SP WIDTH="8" VPOS="778" HPOS="244"/>
							<String ID="string_164" HPOS="252" VPOS="783" WIDTH="15" HEIGHT="18" WC="0.76" CONTENT="a"/><SP WIDTH="9" VPOS="783" HPOS="267"/>
							<String ID="string_165" HPOS="276" VPOS="780" WIDTH="91" HEIGHT="23" WC="0.2" CONTENT="nator,"/><SP WIDTH="12" VPOS="780" HPOS="367"/>
							<String ID="string_166" HPOS="379" VPOS="783" WIDTH="29" HEIGHT="18" WC="0.84" CONTENT="as"/><SP WIDTH="9" VPOS="783" HPOS="408"/>
							<String ID="string_167" HPOS="417" VPOS="782" WIDTH="15" HEIGHT="19" WC="0.82" CONTENT="a"/><SP WIDTH="9" VPOS="782" HPOS="432"/>
							<String ID="string_168" HPOS="441" VPOS="778" WIDTH="103" HEIGHT="28" WC="0.82" CONTENT="people"/><SP WIDTH="12" VPOS="778" HPOS="544"/>
							<String ID="string_169" HPOS="556" VPOS="783" WIDTH="41" HEIGHT="18" WC="0.93" CONTENT="we"/><SP WIDTH="10" VPOS="783" HPOS="597"/>
							<String ID="string_170" HPOS="607" VPOS="779" WIDTH="65" HEIGHT="22" WC="0.35" CONTENT="must"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="51" VPOS="817" WIDTH="640" HEIGHT="28">
							<String ID="string_171" HPOS="51" VPOS="818" WIDTH="161" HEIGHT="23" WC="0.95" CONTENT="understand"/><SP WIDTH="10" VPOS="818" HPOS="212"/>
							<String ID="string_172" HPOS="222" VPOS="817" WIDTH="46" HEIGHT="24" WC="0.75" CONTENT="thes"/><SP WIDTH="9" VPOS="817" HPOS="268"/>
							<String ID="string_173" HPOS="277" VPOS="817" WIDTH="124" HEIGHT="28" WC="0.73" CONTENT="problem"/><SP WIDTH="11" VPOS="817" HPOS="401"/>
							<String ID="string_174" HPOS="412" VPOS="822" WIDTH="41" HEIGHT="19" WC="0.93" CONTENT="we"/><SP WIDTH="9" VPOS="822" HPOS="453"/>
							<String ID="string_175" HPOS="462" VPOS="819" WIDTH="66" HEIGHT="22" WC="0.92" CONTENT="must"/><SP WIDTH="10" VPOS="819" HPOS="528"/>
							<String ID="string_176" HPOS="538" VPOS="817" WIDTH="97" HEIGHT="24" WC="0.69" CONTENT="nandie"/><SP WIDTH="9" VPOS="817" HPOS="635"/>
							<String ID="string_177" HPOS="644" VPOS="817" WIDTH="47" HEIGHT="23" WC="0.95" CONTENT="this"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="51" VPOS="856" WIDTH="687" HEIGHT="31">
							<String ID="string_178" HPOS="51" VPOS="863" WIDTH="58" HEIGHT="18" WC="0.95" CONTENT="new"/><SP WIDTH="10" VPOS="863" HPOS="109"/>
							<String ID="string_179" HPOS="119" VPOS="856" WIDTH="72" HEIGHT="25" WC="0.95" CONTENT="force"/><SP WIDTH="9" VPOS="856" HPOS="191"/>
							<String ID="string_180" HPOS="200" VPOS="858" WIDTH="86" HEIGHT="27" WC="0.94" CONTENT="wisely"/><SP WIDTH="10" VPOS="858" HPOS="286"/>
							<String ID="string_181" HPOS="296" VPOS="857" WIDTH="111" HEIGHT="30" WC="0.95" CONTENT="through"/><SP WIDTH="9" VPOS="857" HPOS="407"/>
							<String ID="string_182" HPOS="416" VPOS="863" WIDTH="45" HEIGHT="18" WC="0.94" CONTENT="our"/><SP WIDTH="9" VPOS="863" HPOS="461"/>
							<String ID="string_183" HPOS="470" VPOS="857" WIDTH="161" HEIGHT="24" WC="0.0" CONTENT="democrat"/><SP WIDTH="11" VPOS="857" HPOS="631"/>
							<String ID="string_184" HPOS="642" VPOS="862" WIDTH="96" HEIGHT="23" WC="0.95" CONTENT="proces"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="50" VPOS="903" WIDTH="47" HEIGHT="19">
							<String ID="string_185" HPOS="50" VPOS="903" WIDTH="47" HEIGHT="19" WC="0.22" CONTENT="S08."/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="849" VPOS="56" WIDTH="702" HEIGHT="944">
					<TextBlock ID="block_1" HPOS="849" VPOS="56" WIDTH="702" HEIGHT="944">
						<TextLine ID="line_22" HPOS="855" VPOS="56" WIDTH="638" HEIGHT="30">
							<String ID="string_186" HPOS="855" VPOS="56" WIDTH="56" HEIGHT="25" WC="0.95" CONTENT="That"/><SP WIDTH="9" VPOS="56" HPOS="911"/>
							<String ID="string_187" HPOS="920" VPOS="60" WIDTH="20" HEIGHT="20" WC="0.38" CONTENT="6"/><SP WIDTH="9" VPOS="60" HPOS="940"/>
							<String ID="string_188" HPOS="949" VPOS="57" WIDTH="42" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="12" VPOS="57" HPOS="991"/>
							<String ID="string_189" HPOS="1003" VPOS="57" WIDTH="105" HEIGHT="24" WC="0.0" CONTENT="Stalinist"/><SP WIDTH="11" VPOS="57" HPOS="1108"/>
							<String ID="string_190" HPOS="1119" VPOS="56" WIDTH="80" HEIGHT="24" WC="0.70" CONTENT="wold"/><SP WIDTH="17" VPOS="56" HPOS="1199"/>
							<String ID="string_191" HPOS="1216" VPOS="58" WIDTH="44" HEIGHT="22" WC="0.41" CONTENT="its"/><SP WIDTH="9" VPOS="58" HPOS="1260"/>
							<String ID="string_192" HPOS="1269" VPOS="62" WIDTH="15" HEIGHT="17" WC="0.90" CONTENT="a"/><SP WIDTH="9" VPOS="62" HPOS="1284"/>
							<String ID="string_193" HPOS="1293" VPOS="56" WIDTH="80" HEIGHT="24" WC="0.20" CONTENT="world"/><SP WIDTH="10" VPOS="56" HPOS="1373"/>
							<String ID="string_194" HPOS="1383" VPOS="56" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="56" HPOS="1409"/>
							<String ID="string_195" HPOS="1418" VPOS="59" WIDTH="75" HEIGHT="27" WC="0.93" CONTENT="great"/>
						</TextLine>
						<TextLine ID="line_23" HPOS="850" VPOS="96" WIDTH="631" HEIGHT="30">
							<String ID="string_196" HPOS="850" VPOS="98" WIDTH="96" HEIGHT="22" WC="0.95" CONTENT="natural"/><SP WIDTH="10" VPOS="98" HPOS="946"/>
							<String ID="string_197" HPOS="956" VPOS="96" WIDTH="116" HEIGHT="29" WC="0.91" CONTENT="diversity"/><SP WIDTH="10" VPOS="96" HPOS="1072"/>
							<String ID="string_198" HPOS="1082" VPOS="101" WIDTH="22" HEIGHT="18" WC="0.95" CONTENT="in"/><SP WIDTH="9" VPOS="101" HPOS="1104"/>
							<String ID="string_199" HPOS="1113" VPOS="97" WIDTH="157" HEIGHT="29" WC="0.72" CONTENT="geography"/><SP WIDTH="9" VPOS="97" HPOS="1270"/>
							<String ID="string_200" HPOS="1279" VPOS="96" WIDTH="51" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="96" HPOS="1330"/>
							<String ID="string_201" HPOS="1340" VPOS="96" WIDTH="102" HEIGHT="24" WC="0.69" CONTENT="climate."/><SP WIDTH="16" VPOS="96" HPOS="1442"/>
							<String ID="string_202" HPOS="1458" VPOS="101" WIDTH="23" HEIGHT="18" WC="0.45" CONTENT="mm"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="849" VPOS="136" WIDTH="694" HEIGHT="29">
							<String ID="string_203" HPOS="849" VPOS="136" WIDTH="158" HEIGHT="25" WC="0.67" CONTENT="distribution"/><SP WIDTH="9" VPOS="136" HPOS="1007"/>
							<String ID="string_204" HPOS="1016" VPOS="137" WIDTH="27" HEIGHT="23" WC="0.94" CONTENT="of"/><SP WIDTH="9" VPOS="137" HPOS="1043"/>
							<String ID="string_205" HPOS="1052" VPOS="142" WIDTH="142" HEIGHT="20" WC="0.80" CONTENT="resources,"/><SP WIDTH="13" VPOS="142" HPOS="1194"/>
							<String ID="string_206" HPOS="1207" VPOS="141" WIDTH="22" HEIGHT="18" WC="0.92" CONTENT="in"/><SP WIDTH="10" VPOS="141" HPOS="1229"/>
							<String ID="string_207" HPOS="1239" VPOS="136" WIDTH="155" HEIGHT="29" WC="0.65" CONTENT="population,"/><SP WIDTH="12" VPOS="136" HPOS="1394"/>
							<String ID="string_208" HPOS="1406" VPOS="136" WIDTH="137" HEIGHT="29" WC="0.88" CONTENT="language."/>
						</TextLine>
						<TextLine ID="line_25" HPOS="849" VPOS="176" WIDTH="648" HEIGHT="30">
							<String ID="string_209" HPOS="849" VPOS="176" WIDTH="53" HEIGHT="25" WC="0.96" CONTENT="and"/><SP WIDTH="9" VPOS="176" HPOS="902"/>
							<String ID="string_210" HPOS="911" VPOS="177" WIDTH="73" HEIGHT="29" WC="0.80" CONTENT="living"/><SP WIDTH="11" VPOS="177" HPOS="984"/>
							<String ID="string_211" HPOS="995" VPOS="176" WIDTH="142" HEIGHT="26" WC="0.10" CONTENT="standards,"/><SP WIDTH="13" VPOS="176" HPOS="1137"/>
							<String ID="string_212" HPOS="1150" VPOS="181" WIDTH="22" HEIGHT="17" WC="0.96" CONTENT="in"/><SP WIDTH="9" VPOS="181" HPOS="1172"/>
							<String ID="string_213" HPOS="1181" VPOS="181" WIDTH="137" HEIGHT="19" WC="0.85" CONTENT="economic"/><SP WIDTH="13" VPOS="181" HPOS="1318"/>
							<String ID="string_214" HPOS="1331" VPOS="176" WIDTH="51" HEIGHT="24" WC="0.94" CONTENT="and"/><SP WIDTH="10" VPOS="176" HPOS="1382"/>
							<String ID="string_215" HPOS="1392" VPOS="176" WIDTH="105" HEIGHT="24" WC="0.94" CONTENT="cultural"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="849" VPOS="216" WIDTH="680" HEIGHT="29">
							<String ID="string_216" HPOS="849" VPOS="216" WIDTH="189" HEIGHT="28" WC="0.68" CONTENT="development"/><SP WIDTH="18" VPOS="216" HPOS="1038"/>
							<String ID="string_217" HPOS="1056" VPOS="218" WIDTH="44" HEIGHT="21" WC="0.15" CONTENT="Htm"/><SP WIDTH="9" VPOS="218" HPOS="1100"/>
							<String ID="string_218" HPOS="1109" VPOS="222" WIDTH="15" HEIGHT="18" WC="0.90" CONTENT="a"/><SP WIDTH="9" VPOS="222" HPOS="1124"/>
							<String ID="string_219" HPOS="1133" VPOS="216" WIDTH="80" HEIGHT="24" WC="0.90" CONTENT="world"/><SP WIDTH="10" VPOS="216" HPOS="1213"/>
							<String ID="string_220" HPOS="1223" VPOS="218" WIDTH="91" HEIGHT="22" WC="0.81" CONTENT="whose"/><SP WIDTH="10" VPOS="218" HPOS="1314"/>
							<String ID="string_221" HPOS="1324" VPOS="216" WIDTH="98" HEIGHT="29" WC="0.93" CONTENT="people"/><SP WIDTH="9" VPOS="216" HPOS="1422"/>
							<String ID="string_222" HPOS="1431" VPOS="221" WIDTH="44" HEIGHT="19" WC="0.94" CONTENT="are"/><SP WIDTH="10" VPOS="221" HPOS="1475"/>
							<String ID="string_223" HPOS="1485" VPOS="218" WIDTH="44" HEIGHT="21" WC="0.92" CONTENT="not"/>
						</TextLine>
						<TextLine ID="line_27" HPOS="850" VPOS="255" WIDTH="652" HEIGHT="30">
							<String ID="string_224" HPOS="850" VPOS="256" WIDTH="31" HEIGHT="25" WC="0.95" CONTENT="all"/><SP WIDTH="8" VPOS="256" HPOS="881"/>
							<String ID="string_225" HPOS="889" VPOS="256" WIDTH="148" HEIGHT="24" WC="0.95" CONTENT="convinced"/><SP WIDTH="9" VPOS="256" HPOS="1037"/>
							<String ID="string_226" HPOS="1046" VPOS="259" WIDTH="169" HEIGHT="22" WC="0.62" CONTENT="communists"/><SP WIDTH="10" VPOS="259" HPOS="1215"/>
							<String ID="string_227" HPOS="1225" VPOS="255" WIDTH="33" HEIGHT="30" WC="0.96" CONTENT="by"/><SP WIDTH="9" VPOS="255" HPOS="1258"/>
							<String ID="string_228" HPOS="1267" VPOS="262" WIDTH="48" HEIGHT="22" WC="0.94" CONTENT="any"/><SP WIDTH="10" VPOS="262" HPOS="1315"/>
							<String ID="string_229" HPOS="1325" VPOS="261" WIDTH="92" HEIGHT="19" WC="0.94" CONTENT="means"/><SP WIDTH="17" VPOS="261" HPOS="1417"/>
							<String ID="string_230" HPOS="1434" VPOS="258" WIDTH="44" HEIGHT="22" WC="0.0" CONTENT="11s"/><SP WIDTH="8" VPOS="258" HPOS="1478"/>
							<String ID="string_231" HPOS="1486" VPOS="262" WIDTH="16" HEIGHT="17" WC="0.53" CONTENT="a"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="849" VPOS="296" WIDTH="608" HEIGHT="30">
							<String ID="string_232" HPOS="849" VPOS="297" WIDTH="81" HEIGHT="24" WC="0.30" CONTENT="world"/><SP WIDTH="9" VPOS="297" HPOS="930"/>
							<String ID="string_233" HPOS="939" VPOS="296" WIDTH="89" HEIGHT="24" WC="0.95" CONTENT="where"/><SP WIDTH="9" VPOS="296" HPOS="1028"/>
							<String ID="string_234" HPOS="1037" VPOS="297" WIDTH="93" HEIGHT="29" WC="0.92" CONTENT="history"/><SP WIDTH="8" VPOS="297" HPOS="1130"/>
							<String ID="string_235" HPOS="1138" VPOS="296" WIDTH="53" HEIGHT="24" WC="0.94" CONTENT="and"/><SP WIDTH="9" VPOS="296" HPOS="1191"/>
							<String ID="string_236" HPOS="1200" VPOS="297" WIDTH="112" HEIGHT="23" WC="0.93" CONTENT="national"/><SP WIDTH="10" VPOS="297" HPOS="1312"/>
							<String ID="string_237" HPOS="1322" VPOS="298" WIDTH="135" HEIGHT="24" WC="0.82" CONTENT="traditions,"/>
						</TextLine>
						<TextLine ID="line_29" HPOS="850" VPOS="335" WIDTH="679" HEIGHT="30">
							<String ID="string_238" HPOS="850" VPOS="336" WIDTH="157" HEIGHT="29" WC="0.16" CONTENT="parhcularly"/><SP WIDTH="9" VPOS="336" HPOS="1007"/>
							<String ID="string_239" HPOS="1016" VPOS="339" WIDTH="61" HEIGHT="21" WC="0.56" CONTENT="ints"/><SP WIDTH="9" VPOS="339" HPOS="1077"/>
							<String ID="string_240" HPOS="1086" VPOS="336" WIDTH="176" HEIGHT="26" WC="0.78" CONTENT="borderlands"/><SP WIDTH="13" VPOS="336" HPOS="1262"/>
							<String ID="string_241" HPOS="1275" VPOS="335" WIDTH="63" HEIGHT="25" WC="0.95" CONTENT="tend"/><SP WIDTH="10" VPOS="335" HPOS="1338"/>
							<String ID="string_242" HPOS="1348" VPOS="341" WIDTH="73" HEIGHT="19" WC="0.95" CONTENT="more"/><SP WIDTH="9" VPOS="341" HPOS="1421"/>
							<String ID="string_243" HPOS="1430" VPOS="336" WIDTH="99" HEIGHT="24" WC="0.87" CONTENT="toward"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="850" VPOS="375" WIDTH="650" HEIGHT="30">
							<String ID="string_244" HPOS="850" VPOS="379" WIDTH="147" HEIGHT="26" WC="0.92" CONTENT="separation"/><SP WIDTH="10" VPOS="379" HPOS="997"/>
							<String ID="string_245" HPOS="1007" VPOS="376" WIDTH="61" HEIGHT="24" WC="0.91" CONTENT="than"/><SP WIDTH="9" VPOS="376" HPOS="1068"/>
							<String ID="string_246" HPOS="1077" VPOS="375" WIDTH="150" HEIGHT="27" WC="0.72" CONTENT="uniticabon,"/><SP WIDTH="11" VPOS="375" HPOS="1227"/>
							<String ID="string_247" HPOS="1238" VPOS="376" WIDTH="53" HEIGHT="25" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="376" HPOS="1291"/>
							<String ID="string_248" HPOS="1301" VPOS="382" WIDTH="44" HEIGHT="18" WC="0.31" CONTENT="sun"/><SP WIDTH="10" VPOS="382" HPOS="1345"/>
							<String ID="string_249" HPOS="1355" VPOS="379" WIDTH="106" HEIGHT="21" WC="0.84" CONTENT="counter"/><SP WIDTH="13" VPOS="379" HPOS="1461"/>
							<String ID="string_250" HPOS="1474" VPOS="379" WIDTH="26" HEIGHT="21" WC="0.84" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_31" HPOS="850" VPOS="414" WIDTH="689" HEIGHT="27">
							<String ID="string_251" HPOS="850" VPOS="417" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="417" HPOS="893"/>
							<String ID="string_252" HPOS="902" VPOS="416" WIDTH="129" HEIGHT="24" WC="0.95" CONTENT="enforced"/><SP WIDTH="10" VPOS="416" HPOS="1031"/>
							<String ID="string_253" HPOS="1041" VPOS="415" WIDTH="176" HEIGHT="26" WC="0.95" CONTENT="combination"/><SP WIDTH="10" VPOS="415" HPOS="1217"/>
							<String ID="string_254" HPOS="1227" VPOS="417" WIDTH="51" HEIGHT="23" WC="0.96" CONTENT="that"/><SP WIDTH="10" VPOS="417" HPOS="1278"/>
							<String ID="string_255" HPOS="1288" VPOS="417" WIDTH="48" HEIGHT="23" WC="0.96" CONTENT="has"/><SP WIDTH="8" VPOS="417" HPOS="1336"/>
							<String ID="string_256" HPOS="1344" VPOS="416" WIDTH="71" HEIGHT="24" WC="0.95" CONTENT="been"/><SP WIDTH="9" VPOS="416" HPOS="1415"/>
							<String ID="string_257" HPOS="1424" VPOS="415" WIDTH="79" HEIGHT="25" WC="0.84" CONTENT="made"/><SP WIDTH="9" VPOS="415" HPOS="1503"/>
							<String ID="string_258" HPOS="1512" VPOS="414" WIDTH="27" HEIGHT="26" WC="0.95" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="851" VPOS="455" WIDTH="660" HEIGHT="30">
							<String ID="string_259" HPOS="851" VPOS="457" WIDTH="74" HEIGHT="23" WC="0.95" CONTENT="these"/><SP WIDTH="10" VPOS="457" HPOS="925"/>
							<String ID="string_260" HPOS="935" VPOS="462" WIDTH="76" HEIGHT="19" WC="0.95" CONTENT="areas"/><SP WIDTH="9" VPOS="462" HPOS="1011"/>
							<String ID="string_261" HPOS="1020" VPOS="456" WIDTH="79" HEIGHT="29" WC="0.86" CONTENT="today."/><SP WIDTH="17" VPOS="456" HPOS="1099"/>
							<String ID="string_262" HPOS="1116" VPOS="456" WIDTH="44" HEIGHT="25" WC="0.52" CONTENT="Bil"/><SP WIDTH="10" VPOS="456" HPOS="1160"/>
							<String ID="string_263" HPOS="1170" VPOS="459" WIDTH="43" HEIGHT="21" WC="0.66" CONTENT="itis"/><SP WIDTH="9" VPOS="459" HPOS="1213"/>
							<String ID="string_264" HPOS="1222" VPOS="456" WIDTH="57" HEIGHT="24" WC="0.31" CONTENT="also"/><SP WIDTH="8" VPOS="456" HPOS="1279"/>
							<String ID="string_265" HPOS="1287" VPOS="461" WIDTH="15" HEIGHT="18" WC="0.91" CONTENT="a"/><SP WIDTH="9" VPOS="461" HPOS="1302"/>
							<String ID="string_266" HPOS="1311" VPOS="455" WIDTH="80" HEIGHT="25" WC="0.62" CONTENT="world"/><SP WIDTH="10" VPOS="455" HPOS="1391"/>
							<String ID="string_267" HPOS="1401" VPOS="455" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="455" HPOS="1427"/>
							<String ID="string_268" HPOS="1437" VPOS="459" WIDTH="74" HEIGHT="26" WC="0.96" CONTENT="great"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="850" VPOS="495" WIDTH="649" HEIGHT="27">
							<String ID="string_269" HPOS="850" VPOS="501" WIDTH="60" HEIGHT="20" WC="0.95" CONTENT="man"/><SP WIDTH="10" VPOS="501" HPOS="910"/>
							<String ID="string_270" HPOS="920" VPOS="497" WIDTH="81" HEIGHT="23" WC="0.93" CONTENT="made"/><SP WIDTH="9" VPOS="497" HPOS="1001"/>
							<String ID="string_271" HPOS="1010" VPOS="496" WIDTH="169" HEIGHT="26" WC="0.31" CONTENT="unilormities,"/><SP WIDTH="11" VPOS="496" HPOS="1179"/>
							<String ID="string_272" HPOS="1190" VPOS="503" WIDTH="15" HEIGHT="17" WC="0.92" CONTENT="a"/><SP WIDTH="8" VPOS="503" HPOS="1205"/>
							<String ID="string_273" HPOS="1213" VPOS="495" WIDTH="81" HEIGHT="25" WC="0.92" CONTENT="world"/><SP WIDTH="9" VPOS="495" HPOS="1294"/>
							<String ID="string_274" HPOS="1303" VPOS="496" WIDTH="53" HEIGHT="24" WC="0.96" CONTENT="that"/><SP WIDTH="10" VPOS="496" HPOS="1356"/>
							<String ID="string_275" HPOS="1366" VPOS="496" WIDTH="95" HEIGHT="24" WC="0.92" CONTENT="bleeds"/><SP WIDTH="9" VPOS="496" HPOS="1461"/>
							<String ID="string_276" HPOS="1470" VPOS="498" WIDTH="29" HEIGHT="21" WC="0.90" CONTENT="its"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="850" VPOS="535" WIDTH="670" HEIGHT="31">
							<String ID="string_277" HPOS="850" VPOS="537" WIDTH="152" HEIGHT="28" WC="0.74" CONTENT="Population"/><SP WIDTH="9" VPOS="537" HPOS="1002"/>
							<String ID="string_278" HPOS="1011" VPOS="537" WIDTH="76" HEIGHT="23" WC="0.90" CONTENT="white"/><SP WIDTH="9" VPOS="537" HPOS="1087"/>
							<String ID="string_279" HPOS="1096" VPOS="538" WIDTH="28" HEIGHT="22" WC="0.96" CONTENT="to"/><SP WIDTH="8" VPOS="538" HPOS="1124"/>
							<String ID="string_280" HPOS="1132" VPOS="535" WIDTH="69" HEIGHT="25" WC="0.21" CONTENT="bud"/><SP WIDTH="10" VPOS="535" HPOS="1201"/>
							<String ID="string_281" HPOS="1211" VPOS="537" WIDTH="72" HEIGHT="29" WC="0.88" CONTENT="huge"/><SP WIDTH="9" VPOS="537" HPOS="1283"/>
							<String ID="string_282" HPOS="1292" VPOS="535" WIDTH="101" HEIGHT="29" WC="0.91" CONTENT="military"/><SP WIDTH="10" VPOS="535" HPOS="1393"/>
							<String ID="string_283" HPOS="1403" VPOS="535" WIDTH="90" HEIGHT="27" WC="0.58" CONTENT="lorces,"/><SP WIDTH="12" VPOS="535" HPOS="1493"/>
							<String ID="string_284" HPOS="1505" VPOS="542" WIDTH="15" HEIGHT="18" WC="0.90" CONTENT="a"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="850" VPOS="576" WIDTH="644" HEIGHT="28">
							<String ID="string_285" HPOS="850" VPOS="576" WIDTH="80" HEIGHT="25" WC="0.61" CONTENT="world"/><SP WIDTH="10" VPOS="576" HPOS="930"/>
							<String ID="string_286" HPOS="940" VPOS="582" WIDTH="23" HEIGHT="17" WC="0.88" CONTENT="in"/><SP WIDTH="9" VPOS="582" HPOS="963"/>
							<String ID="string_287" HPOS="972" VPOS="576" WIDTH="84" HEIGHT="24" WC="0.88" CONTENT="which"/><SP WIDTH="8" VPOS="576" HPOS="1056"/>
							<String ID="string_288" HPOS="1064" VPOS="577" WIDTH="44" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="577" HPOS="1108"/>
							<String ID="string_289" HPOS="1117" VPOS="577" WIDTH="86" HEIGHT="27" WC="0.95" CONTENT="police"/><SP WIDTH="9" VPOS="577" HPOS="1203"/>
							<String ID="string_290" HPOS="1212" VPOS="582" WIDTH="43" HEIGHT="18" WC="0.85" CONTENT="are"/><SP WIDTH="10" VPOS="582" HPOS="1255"/>
							<String ID="string_291" HPOS="1265" VPOS="576" WIDTH="167" HEIGHT="28" WC="0.94" CONTENT="everywhere"/><SP WIDTH="9" VPOS="576" HPOS="1432"/>
							<String ID="string_292" HPOS="1441" VPOS="576" WIDTH="53" HEIGHT="24" WC="0.95" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="851" VPOS="615" WIDTH="700" HEIGHT="30">
							<String ID="string_293" HPOS="851" VPOS="617" WIDTH="59" HEIGHT="22" WC="0.89" CONTENT="theit"/><SP WIDTH="11" VPOS="617" HPOS="910"/>
							<String ID="string_294" HPOS="921" VPOS="616" WIDTH="124" HEIGHT="29" WC="0.90" CONTENT="authority"/><SP WIDTH="9" VPOS="616" HPOS="1045"/>
							<String ID="string_295" HPOS="1054" VPOS="615" WIDTH="136" HEIGHT="25" WC="0.0" CONTENT="united,"/><SP WIDTH="11" VPOS="615" HPOS="1190"/>
							<String ID="string_296" HPOS="1201" VPOS="622" WIDTH="15" HEIGHT="18" WC="0.91" CONTENT="a"/><SP WIDTH="9" VPOS="622" HPOS="1216"/>
							<String ID="string_297" HPOS="1225" VPOS="616" WIDTH="80" HEIGHT="24" WC="0.5" CONTENT="world"/><SP WIDTH="10" VPOS="616" HPOS="1305"/>
							<String ID="string_298" HPOS="1315" VPOS="617" WIDTH="88" HEIGHT="23" WC="0.92" CONTENT="where"/><SP WIDTH="9" VPOS="617" HPOS="1403"/>
							<String ID="string_299" HPOS="1412" VPOS="619" WIDTH="77" HEIGHT="21" WC="0.68" CONTENT="terrar"/><SP WIDTH="10" VPOS="619" HPOS="1489"/>
							<String ID="string_300" HPOS="1499" VPOS="615" WIDTH="52" HEIGHT="25" WC="0.89" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="850" VPOS="656" WIDTH="633" HEIGHT="30">
							<String ID="string_301" HPOS="850" VPOS="657" WIDTH="98" HEIGHT="29" WC="0.94" CONTENT="slavery"/><SP WIDTH="9" VPOS="657" HPOS="948"/>
							<String ID="string_302" HPOS="957" VPOS="662" WIDTH="43" HEIGHT="18" WC="0.93" CONTENT="are"/><SP WIDTH="9" VPOS="662" HPOS="1000"/>
							<String ID="string_303" HPOS="1009" VPOS="656" WIDTH="170" HEIGHT="28" WC="0.85" CONTENT="deliberately"/><SP WIDTH="8" VPOS="656" HPOS="1179"/>
							<String ID="string_304" HPOS="1187" VPOS="656" WIDTH="185" HEIGHT="25" WC="0.0" CONTENT="admunstered"/><SP WIDTH="9" VPOS="656" HPOS="1372"/>
							<String ID="string_305" HPOS="1381" VPOS="656" WIDTH="64" HEIGHT="24" WC="0.95" CONTENT="both"/><SP WIDTH="9" VPOS="656" HPOS="1445"/>
							<String ID="string_306" HPOS="1454" VPOS="661" WIDTH="29" HEIGHT="19" WC="0.96" CONTENT="as"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="850" VPOS="695" WIDTH="617" HEIGHT="31">
							<String ID="string_307" HPOS="850" VPOS="699" WIDTH="163" HEIGHT="21" WC="0.62" CONTENT="instruments"/><SP WIDTH="9" VPOS="699" HPOS="1013"/>
							<String ID="string_308" HPOS="1022" VPOS="696" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="696" HPOS="1048"/>
							<String ID="string_309" HPOS="1058" VPOS="699" WIDTH="172" HEIGHT="27" WC="0.94" CONTENT="government"/><SP WIDTH="10" VPOS="699" HPOS="1230"/>
							<String ID="string_310" HPOS="1240" VPOS="696" WIDTH="52" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="11" VPOS="696" HPOS="1292"/>
							<String ID="string_311" HPOS="1303" VPOS="702" WIDTH="28" HEIGHT="17" WC="0.95" CONTENT="as"/><SP WIDTH="9" VPOS="702" HPOS="1331"/>
							<String ID="string_312" HPOS="1340" VPOS="701" WIDTH="92" HEIGHT="19" WC="0.95" CONTENT="means"/><SP WIDTH="9" VPOS="701" HPOS="1432"/>
							<String ID="string_313" HPOS="1441" VPOS="695" WIDTH="26" HEIGHT="25" WC="0.91" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="850" VPOS="736" WIDTH="634" HEIGHT="29">
							<String ID="string_314" HPOS="850" VPOS="738" WIDTH="161" HEIGHT="27" WC="0.63" CONTENT="production"/><SP WIDTH="11" VPOS="738" HPOS="1011"/>
							<String ID="string_315" HPOS="1022" VPOS="742" WIDTH="15" HEIGHT="18" WC="0.70" CONTENT="a"/><SP WIDTH="9" VPOS="742" HPOS="1037"/>
							<String ID="string_316" HPOS="1046" VPOS="736" WIDTH="81" HEIGHT="24" WC="0.67" CONTENT="wartd"/><SP WIDTH="9" VPOS="736" HPOS="1127"/>
							<String ID="string_317" HPOS="1136" VPOS="737" WIDTH="88" HEIGHT="23" WC="0.87" CONTENT="where"/><SP WIDTH="10" VPOS="737" HPOS="1224"/>
							<String ID="string_318" HPOS="1234" VPOS="737" WIDTH="29" HEIGHT="23" WC="0.91" CONTENT="all"/><SP WIDTH="10" VPOS="737" HPOS="1263"/>
							<String ID="string_319" HPOS="1273" VPOS="736" WIDTH="122" HEIGHT="24" WC="0.37" CONTENT="effective"/><SP WIDTH="9" VPOS="736" HPOS="1395"/>
							<String ID="string_320" HPOS="1404" VPOS="737" WIDTH="80" HEIGHT="23" WC="0.95" CONTENT="social"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="850" VPOS="775" WIDTH="680" HEIGHT="30">
							<String ID="string_321" HPOS="850" VPOS="782" WIDTH="88" HEIGHT="23" WC="0.85" CONTENT="power"/><SP WIDTH="11" VPOS="782" HPOS="938"/>
							<String ID="string_322" HPOS="949" VPOS="782" WIDTH="19" HEIGHT="18" WC="0.83" CONTENT="is"/><SP WIDTH="10" VPOS="782" HPOS="968"/>
							<String ID="string_323" HPOS="978" VPOS="778" WIDTH="43" HEIGHT="22" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="778" HPOS="1021"/>
							<String ID="string_324" HPOS="1030" VPOS="777" WIDTH="88" HEIGHT="23" WC="0.0" CONTENT="state&#39;s"/><SP WIDTH="10" VPOS="777" HPOS="1118"/>
							<String ID="string_325" HPOS="1128" VPOS="777" WIDTH="145" HEIGHT="28" WC="0.42" CONTENT="monopoty,"/><SP WIDTH="13" VPOS="777" HPOS="1273"/>
							<String ID="string_326" HPOS="1286" VPOS="778" WIDTH="41" HEIGHT="27" WC="0.65" CONTENT="yet"/><SP WIDTH="10" VPOS="778" HPOS="1327"/>
							<String ID="string_327" HPOS="1337" VPOS="776" WIDTH="44" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="776" HPOS="1381"/>
							<String ID="string_328" HPOS="1390" VPOS="778" WIDTH="67" HEIGHT="22" WC="0.96" CONTENT="state"/><SP WIDTH="9" VPOS="778" HPOS="1457"/>
							<String ID="string_329" HPOS="1466" VPOS="775" WIDTH="64" HEIGHT="24" WC="0.49" CONTENT="itself"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="850" VPOS="816" WIDTH="624" HEIGHT="28">
							<String ID="string_330" HPOS="850" VPOS="822" WIDTH="19" HEIGHT="19" WC="0.59" CONTENT="fs"/><SP WIDTH="10" VPOS="822" HPOS="869"/>
							<String ID="string_331" HPOS="879" VPOS="817" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="8" VPOS="817" HPOS="922"/>
							<String ID="string_332" HPOS="930" VPOS="819" WIDTH="119" HEIGHT="22" WC="0.96" CONTENT="creature"/><SP WIDTH="9" VPOS="819" HPOS="1049"/>
							<String ID="string_333" HPOS="1058" VPOS="816" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="816" HPOS="1085"/>
							<String ID="string_334" HPOS="1094" VPOS="816" WIDTH="45" HEIGHT="24" WC="0.92" CONTENT="the"/><SP WIDTH="8" VPOS="816" HPOS="1139"/>
							<String ID="string_335" HPOS="1147" VPOS="820" WIDTH="155" HEIGHT="20" WC="0.30" CONTENT="commurmst"/><SP WIDTH="9" VPOS="820" HPOS="1302"/>
							<String ID="string_336" HPOS="1311" VPOS="819" WIDTH="95" HEIGHT="25" WC="0.87" CONTENT="tyrants."/><SP WIDTH="20" VPOS="819" HPOS="1406"/>
							<String ID="string_337" HPOS="1426" VPOS="816" WIDTH="48" HEIGHT="24" WC="0.95" CONTENT="The"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="852" VPOS="855" WIDTH="630" HEIGHT="27">
							<String ID="string_338" HPOS="852" VPOS="857" WIDTH="84" HEIGHT="24" WC="0.42" CONTENT="Soveet"/><SP WIDTH="11" VPOS="857" HPOS="936"/>
							<String ID="string_339" HPOS="947" VPOS="858" WIDTH="85" HEIGHT="24" WC="0.83" CONTENT="Union,"/><SP WIDTH="12" VPOS="858" HPOS="1032"/>
							<String ID="string_340" HPOS="1044" VPOS="857" WIDTH="58" HEIGHT="23" WC="0.78" CONTENT="with"/><SP WIDTH="9" VPOS="857" HPOS="1102"/>
							<String ID="string_341" HPOS="1111" VPOS="859" WIDTH="30" HEIGHT="21" WC="0.55" CONTENT="its"/><SP WIDTH="9" VPOS="859" HPOS="1141"/>
							<String ID="string_342" HPOS="1150" VPOS="857" WIDTH="125" HEIGHT="24" WC="0.28" CONTENT="sateliites,"/><SP WIDTH="13" VPOS="857" HPOS="1275"/>
							<String ID="string_343" HPOS="1288" VPOS="857" WIDTH="51" HEIGHT="23" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="857" HPOS="1339"/>
							<String ID="string_344" HPOS="1349" VPOS="855" WIDTH="80" HEIGHT="25" WC="0.93" CONTENT="China"/><SP WIDTH="9" VPOS="855" HPOS="1429"/>
							<String ID="string_345" HPOS="1438" VPOS="861" WIDTH="44" HEIGHT="19" WC="0.94" CONTENT="are"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="851" VPOS="895" WIDTH="639" HEIGHT="31">
							<String ID="string_346" HPOS="851" VPOS="897" WIDTH="61" HEIGHT="24" WC="0.81" CONTENT="held"/><SP WIDTH="10" VPOS="897" HPOS="912"/>
							<String ID="string_347" HPOS="922" VPOS="899" WIDTH="22" HEIGHT="20" WC="0.91" CONTENT="in"/><SP WIDTH="10" VPOS="899" HPOS="944"/>
							<String ID="string_348" HPOS="954" VPOS="898" WIDTH="43" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="9" VPOS="898" HPOS="997"/>
							<String ID="string_349" HPOS="1006" VPOS="896" WIDTH="63" HEIGHT="29" WC="0.93" CONTENT="tight"/><SP WIDTH="9" VPOS="896" HPOS="1069"/>
							<String ID="string_350" HPOS="1078" VPOS="902" WIDTH="56" HEIGHT="24" WC="0.88" CONTENT="grip"/><SP WIDTH="8" VPOS="902" HPOS="1134"/>
							<String ID="string_351" HPOS="1142" VPOS="896" WIDTH="27" HEIGHT="24" WC="0.92" CONTENT="of"/><SP WIDTH="9" VPOS="896" HPOS="1169"/>
							<String ID="string_352" HPOS="1178" VPOS="899" WIDTH="154" HEIGHT="21" WC="0.37" CONTENT="commurnst"/><SP WIDTH="11" VPOS="899" HPOS="1332"/>
							<String ID="string_353" HPOS="1343" VPOS="899" WIDTH="72" HEIGHT="26" WC="0.94" CONTENT="party"/><SP WIDTH="7" VPOS="899" HPOS="1415"/>
							<String ID="string_354" HPOS="1422" VPOS="895" WIDTH="68" HEIGHT="25" WC="0.78" CONTENT="chief"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="851" VPOS="936" WIDTH="679" HEIGHT="29">
							<String ID="string_355" HPOS="851" VPOS="940" WIDTH="64" HEIGHT="21" WC="0.59" CONTENT="tans."/><SP WIDTH="19" VPOS="940" HPOS="915"/>
							<String ID="string_356" HPOS="934" VPOS="936" WIDTH="49" HEIGHT="24" WC="0.96" CONTENT="The"/><SP WIDTH="9" VPOS="936" HPOS="983"/>
							<String ID="string_357" HPOS="992" VPOS="939" WIDTH="71" HEIGHT="25" WC="0.95" CONTENT="party"/><SP WIDTH="9" VPOS="939" HPOS="1063"/>
							<String ID="string_358" HPOS="1072" VPOS="937" WIDTH="149" HEIGHT="23" WC="0.90" CONTENT="dominates"/><SP WIDTH="8" VPOS="937" HPOS="1221"/>
							<String ID="string_359" HPOS="1229" VPOS="936" WIDTH="31" HEIGHT="24" WC="0.80" CONTENT="ali"/><SP WIDTH="9" VPOS="936" HPOS="1260"/>
							<String ID="string_360" HPOS="1269" VPOS="936" WIDTH="80" HEIGHT="24" WC="0.93" CONTENT="social"/><SP WIDTH="9" VPOS="936" HPOS="1349"/>
							<String ID="string_361" HPOS="1358" VPOS="936" WIDTH="52" HEIGHT="24" WC="0.95" CONTENT="and"/><SP WIDTH="11" VPOS="936" HPOS="1410"/>
							<String ID="string_362" HPOS="1421" VPOS="936" WIDTH="109" HEIGHT="29" WC="0.76" CONTENT="political"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="851" VPOS="979" WIDTH="152" HEIGHT="21">
							<String ID="string_363" HPOS="851" VPOS="979" WIDTH="152" HEIGHT="21" WC="0.0" CONTENT="Irstitutons."/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
