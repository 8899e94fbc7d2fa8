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
				<ComposedBlock ID="cblock_0" HPOS="50" VPOS="56" WIDTH="700" HEIGHT="905">
					<TextBlock ID="block_0" HPOS="50" VPOS="56" WIDTH="700" HEIGHT="905">
						<TextLine ID="line_0" HPOS="53" VPOS="56" WIDTH="594" HEIGHT="30">
							<String ID="string_0" HPOS="53" VPOS="56" WIDTH="84" HEIGHT="24" WC="0.86" CONTENT="Under"/><SP WIDTH="10" VPOS="56" HPOS="137"/>
							<String ID="string_1" HPOS="147" VPOS="56" WIDTH="66" HEIGHT="24" WC="0.93" CONTENT="such"/><SP WIDTH="9" VPOS="56" HPOS="213"/>
							<String ID="string_2" HPOS="222" VPOS="62" WIDTH="15" HEIGHT="18" WC="0.91" CONTENT="4"/><SP WIDTH="9" VPOS="62" HPOS="237"/>
							<String ID="string_3" HPOS="246" VPOS="57" WIDTH="107" HEIGHT="28" WC="0.22" CONTENT="popauda:"/><SP WIDTH="10" VPOS="57" HPOS="353"/>
							<String ID="string_4" HPOS="363" VPOS="60" WIDTH="173" HEIGHT="26" WC="0.81" CONTENT="government"/><SP WIDTH="10" VPOS="60" HPOS="536"/>
							<String ID="string_5" HPOS="546" VPOS="63" WIDTH="29" HEIGHT="18" WC="0.51" CONTENT="as"/><SP WIDTH="8" VPOS="63" HPOS="575"/>
							<String ID="string_6" HPOS="583" VPOS="62" WIDTH="64" HEIGHT="20" WC="0.61" CONTENT="ours,"/>
						</TextLine>
						<TextLine ID="line_1" HPOS="51" VPOS="96" WIDTH="699" HEIGHT="31">
							<String ID="string_7" HPOS="51" VPOS="96" WIDTH="122" HEIGHT="24" WC="0.52" CONTENT="founded"/><SP WIDTH="9" VPOS="96" HPOS="173"/>
							<String ID="string_8" HPOS="182" VPOS="102" WIDTH="36" HEIGHT="19" WC="0.95" CONTENT="on"/><SP WIDTH="9" VPOS="102" HPOS="218"/>
							<String ID="string_9" HPOS="227" VPOS="98" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="98" HPOS="270"/>
							<String ID="string_10" HPOS="280" VPOS="98" WIDTH="90" HEIGHT="25" WC="0.95" CONTENT="theory"/><SP WIDTH="9" VPOS="98" HPOS="370"/>
							<String ID="string_11" HPOS="379" VPOS="97" WIDTH="52" HEIGHT="24" WC="0.87" CONTENT="that"/><SP WIDTH="10" VPOS="97" HPOS="431"/>
							<String ID="string_12" HPOS="441" VPOS="100" WIDTH="23" HEIGHT="20" WC="0.91" CONTENT="in"/><SP WIDTH="9" VPOS="100" HPOS="464"/>
							<String ID="string_13" HPOS="473" VPOS="98" WIDTH="43" HEIGHT="23" WC="0.91" CONTENT="the"/><SP WIDTH="10" VPOS="98" HPOS="516"/>
							<String ID="string_14" HPOS="526" VPOS="98" WIDTH="62" HEIGHT="29" WC="0.62" CONTENT="tong"/><SP WIDTH="10" VPOS="98" HPOS="588"/>
							<String ID="string_15" HPOS="598" VPOS="103" WIDTH="45" HEIGHT="17" WC="0.83" CONTENT="run"/><SP WIDTH="9" VPOS="103" HPOS="643"/>
							<String ID="string_16" HPOS="652" VPOS="98" WIDTH="43" HEIGHT="23" WC="0.90" CONTENT="the"/><SP WIDTH="9" VPOS="98" HPOS="695"/>
							<String ID="string_17" HPOS="704" VPOS="98" WIDTH="46" HEIGHT="22" WC="0.76" CONTENT="witi"/>
						</TextLine>
						<TextLine ID="line_2" HPOS="52" VPOS="136" WIDTH="657" HEIGHT="30">
							<String ID="string_18" HPOS="52" VPOS="136" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="136" HPOS="78"/>
							<String ID="string_19" HPOS="88" VPOS="138" WIDTH="43" HEIGHT="23" WC="0.76" CONTENT="the"/><SP WIDTH="10" VPOS="138" HPOS="131"/>
							<String ID="string_20" HPOS="141" VPOS="137" WIDTH="98" HEIGHT="28" WC="0.85" CONTENT="people"/><SP WIDTH="10" VPOS="137" HPOS="239"/>
							<String ID="string_21" HPOS="249" VPOS="142" WIDTH="19" HEIGHT="18" WC="0.20" CONTENT="i"/><SP WIDTH="9" VPOS="142" HPOS="268"/>
							<String ID="string_22" HPOS="277" VPOS="142" WIDTH="126" HEIGHT="21" WC="0.49" CONTENT="supreme,"/><SP WIDTH="13" VPOS="142" HPOS="403"/>
							<String ID="string_23" HPOS="416" VPOS="138" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="138" HPOS="459"/>
							<String ID="string_24" HPOS="469" VPOS="138" WIDTH="112" HEIGHT="23" WC="0.64" CONTENT="ulpmate"/><SP WIDTH="9" VPOS="138" HPOS="581"/>
							<String ID="string_25" HPOS="590" VPOS="137" WIDTH="83" HEIGHT="29" WC="0.63" CONTENT="satety"/><SP WIDTH="9" VPOS="137" HPOS="673"/>
							<String ID="string_26" HPOS="682" VPOS="137" WIDTH="27" HEIGHT="24" WC="0.92" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_3" HPOS="52" VPOS="176" WIDTH="657" HEIGHT="31">
							<String ID="string_27" HPOS="52" VPOS="177" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="11" VPOS="177" HPOS="95"/>
							<String ID="string_28" HPOS="106" VPOS="177" WIDTH="91" HEIGHT="23" WC="0.95" CONTENT="Nation"/><SP WIDTH="8" VPOS="177" HPOS="197"/>
							<String ID="string_29" HPOS="205" VPOS="182" WIDTH="50" HEIGHT="18" WC="0.94" CONTENT="can"/><SP WIDTH="9" VPOS="182" HPOS="255"/>
							<String ID="string_30" HPOS="264" VPOS="177" WIDTH="60" HEIGHT="27" WC="0.23" CONTENT="only"/><SP WIDTH="9" VPOS="177" HPOS="324"/>
							<String ID="string_31" HPOS="333" VPOS="180" WIDTH="50" HEIGHT="21" WC="0.58" CONTENT="nest"/><SP WIDTH="9" VPOS="180" HPOS="383"/>
							<String ID="string_32" HPOS="392" VPOS="182" WIDTH="23" HEIGHT="17" WC="0.63" CONTENT="in"/><SP WIDTH="10" VPOS="182" HPOS="415"/>
							<String ID="string_33" HPOS="425" VPOS="180" WIDTH="105" HEIGHT="26" WC="0.34" CONTENT="training"/><SP WIDTH="9" VPOS="180" HPOS="530"/>
							<String ID="string_34" HPOS="539" VPOS="177" WIDTH="53" HEIGHT="24" WC="0.69" CONTENT="anc"/><SP WIDTH="9" VPOS="177" HPOS="592"/>
							<String ID="string_35" HPOS="601" VPOS="176" WIDTH="108" HEIGHT="31" WC="0.22" CONTENT="guicting"/>
						</TextLine>
						<TextLine ID="line_4" HPOS="52" VPOS="217" WIDTH="646" HEIGHT="29">
							<String ID="string_36" HPOS="52" VPOS="218" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="218" HPOS="95"/>
							<String ID="string_37" HPOS="105" VPOS="217" WIDTH="98" HEIGHT="27" WC="0.78" CONTENT="people"/><SP WIDTH="10" VPOS="217" HPOS="203"/>
							<String ID="string_38" HPOS="213" VPOS="221" WIDTH="31" HEIGHT="20" WC="0.2" CONTENT="a"/><SP WIDTH="9" VPOS="221" HPOS="244"/>
							<String ID="string_39" HPOS="253" VPOS="217" WIDTH="51" HEIGHT="23" WC="0.86" CONTENT="that"/><SP WIDTH="11" VPOS="217" HPOS="304"/>
							<String ID="string_40" HPOS="315" VPOS="217" WIDTH="66" HEIGHT="23" WC="0.75" CONTENT="what"/><SP WIDTH="11" VPOS="217" HPOS="381"/>
							<String ID="string_41" HPOS="392" VPOS="218" WIDTH="59" HEIGHT="27" WC="0.0" CONTENT="they"/><SP WIDTH="9" VPOS="218" HPOS="451"/>
							<String ID="string_42" HPOS="460" VPOS="217" WIDTH="46" HEIGHT="23" WC="0.94" CONTENT="will"/><SP WIDTH="9" VPOS="217" HPOS="506"/>
							<String ID="string_43" HPOS="515" VPOS="217" WIDTH="63" HEIGHT="24" WC="0.91" CONTENT="shall"/><SP WIDTH="10" VPOS="217" HPOS="578"/>
							<String ID="string_44" HPOS="588" VPOS="218" WIDTH="34" HEIGHT="22" WC="0.96" CONTENT="be"/><SP WIDTH="9" VPOS="218" HPOS="622"/>
							<String ID="string_45" HPOS="631" VPOS="217" WIDTH="67" HEIGHT="29" WC="0.61" CONTENT="right"/>
						</TextLine>
						<TextLine ID="line_5" HPOS="52" VPOS="256" WIDTH="671" HEIGHT="31">
							<String ID="string_46" HPOS="52" VPOS="257" WIDTH="52" HEIGHT="23" WC="0.94" CONTENT="and"/><SP WIDTH="10" VPOS="257" HPOS="104"/>
							<String ID="string_47" HPOS="114" VPOS="259" WIDTH="77" HEIGHT="21" WC="0.62" CONTENT="notin"/><SP WIDTH="8" VPOS="259" HPOS="191"/>
							<String ID="string_48" HPOS="199" VPOS="257" WIDTH="118" HEIGHT="30" WC="0.84" CONTENT="devising"/><SP WIDTH="9" VPOS="257" HPOS="317"/>
							<String ID="string_49" HPOS="326" VPOS="262" WIDTH="93" HEIGHT="18" WC="0.92" CONTENT="means"/><SP WIDTH="9" VPOS="262" HPOS="419"/>
							<String ID="string_50" HPOS="428" VPOS="260" WIDTH="27" HEIGHT="20" WC="0.89" CONTENT="to"/><SP WIDTH="8" VPOS="260" HPOS="455"/>
							<String ID="string_51" HPOS="463" VPOS="256" WIDTH="90" HEIGHT="25" WC="0.45" CONTENT="detaatl"/><SP WIDTH="12" VPOS="256" HPOS="553"/>
							<String ID="string_52" HPOS="565" VPOS="258" WIDTH="58" HEIGHT="23" WC="0.70" CONTENT="thenr"/><SP WIDTH="11" VPOS="258" HPOS="623"/>
							<String ID="string_53" HPOS="634" VPOS="258" WIDTH="46" HEIGHT="23" WC="0.75" CONTENT="will"/><SP WIDTH="9" VPOS="258" HPOS="680"/>
							<String ID="string_54" HPOS="689" VPOS="257" WIDTH="34" HEIGHT="29" WC="0.92" CONTENT="by"/>
						</TextLine>
						<TextLine ID="line_6" HPOS="52" VPOS="296" WIDTH="639" HEIGHT="25">
							<String ID="string_55" HPOS="52" VPOS="297" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="297" HPOS="95"/>
							<String ID="string_56" HPOS="105" VPOS="297" WIDTH="184" HEIGHT="23" WC="0.15" CONTENT="fechnicalties"/><SP WIDTH="8" VPOS="297" HPOS="289"/>
							<String ID="string_57" HPOS="297" VPOS="296" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="296" HPOS="324"/>
							<String ID="string_58" HPOS="334" VPOS="296" WIDTH="111" HEIGHT="24" WC="0.71" CONTENT="strained"/><SP WIDTH="10" VPOS="296" HPOS="445"/>
							<String ID="string_59" HPOS="455" VPOS="299" WIDTH="177" HEIGHT="21" WC="0.81" CONTENT="construction"/><SP WIDTH="16" VPOS="299" HPOS="632"/>
							<String ID="string_60" HPOS="648" VPOS="296" WIDTH="43" HEIGHT="25" WC="0.86" CONTENT="For"/>
						</TextLine>
						<TextLine ID="line_7" HPOS="52" VPOS="336" WIDTH="584" HEIGHT="30">
							<String ID="string_61" HPOS="52" VPOS="342" WIDTH="76" HEIGHT="21" WC="0.93" CONTENT="many"/><SP WIDTH="8" VPOS="342" HPOS="128"/>
							<String ID="string_62" HPOS="136" VPOS="336" WIDTH="27" HEIGHT="24" WC="0.93" CONTENT="of"/><SP WIDTH="10" VPOS="336" HPOS="163"/>
							<String ID="string_63" HPOS="173" VPOS="336" WIDTH="43" HEIGHT="24" WC="0.92" CONTENT="the"/><SP WIDTH="10" VPOS="336" HPOS="216"/>
							<String ID="string_64" HPOS="226" VPOS="337" WIDTH="57" HEIGHT="23" WC="0.76" CONTENT="shot"/><SP WIDTH="5" VPOS="337" HPOS="283"/>
							<String ID="string_65" HPOS="288" VPOS="339" WIDTH="130" HEIGHT="27" WC="0.55" CONTENT="toomings"/><SP WIDTH="8" VPOS="339" HPOS="418"/>
							<String ID="string_66" HPOS="426" VPOS="337" WIDTH="27" HEIGHT="24" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="337" HPOS="453"/>
							<String ID="string_67" HPOS="462" VPOS="339" WIDTH="89" HEIGHT="26" WC="0.16" CONTENT="justice"/><SP WIDTH="10" VPOS="339" HPOS="551"/>
							<String ID="string_68" HPOS="561" VPOS="343" WIDTH="23" HEIGHT="17" WC="0.62" CONTENT="in"/><SP WIDTH="9" VPOS="343" HPOS="584"/>
							<String ID="string_69" HPOS="593" VPOS="343" WIDTH="43" HEIGHT="18" WC="0.85" CONTENT="Gut"/>
						</TextLine>
						<TextLine ID="line_8" HPOS="50" VPOS="377" WIDTH="686" HEIGHT="28">
							<String ID="string_70" HPOS="50" VPOS="379" WIDTH="108" HEIGHT="24" WC="0.85" CONTENT="country"/><SP WIDTH="8" VPOS="379" HPOS="158"/>
							<String ID="string_71" HPOS="166" VPOS="382" WIDTH="45" HEIGHT="18" WC="0.68" CONTENT="Gut"/><SP WIDTH="11" VPOS="382" HPOS="211"/>
							<String ID="string_72" HPOS="222" VPOS="378" WIDTH="99" HEIGHT="27" WC="0.0" CONTENT="peapbe"/><SP WIDTH="10" VPOS="378" HPOS="321"/>
							<String ID="string_73" HPOS="331" VPOS="382" WIDTH="29" HEIGHT="19" WC="0.67" CONTENT="as"/><SP WIDTH="8" VPOS="382" HPOS="360"/>
							<String ID="string_74" HPOS="368" VPOS="382" WIDTH="16" HEIGHT="18" WC="0.92" CONTENT="a"/><SP WIDTH="8" VPOS="382" HPOS="384"/>
							<String ID="string_75" HPOS="392" VPOS="377" WIDTH="86" HEIGHT="24" WC="0.59" CONTENT="whole"/><SP WIDTH="9" VPOS="377" HPOS="478"/>
							<String ID="string_76" HPOS="487" VPOS="382" WIDTH="44" HEIGHT="19" WC="0.95" CONTENT="are"/><SP WIDTH="10" VPOS="382" HPOS="531"/>
							<String ID="string_77" HPOS="541" VPOS="377" WIDTH="158" HEIGHT="24" WC="0.58" CONTENT="themselves"/><SP WIDTH="9" VPOS="377" HPOS="699"/>
							<String ID="string_78" HPOS="708" VPOS="380" WIDTH="28" HEIGHT="21" WC="0.95" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_9" HPOS="51" VPOS="416" WIDTH="632" HEIGHT="31">
							<String ID="string_79" HPOS="51" VPOS="416" WIDTH="90" HEIGHT="26" WC="0.39" CONTENT="blarne,"/><SP WIDTH="13" VPOS="416" HPOS="141"/>
							<String ID="string_80" HPOS="154" VPOS="416" WIDTH="52" HEIGHT="24" WC="0.96" CONTENT="and"/><SP WIDTH="11" VPOS="416" HPOS="206"/>
							<String ID="string_81" HPOS="217" VPOS="418" WIDTH="43" HEIGHT="21" WC="0.93" CONTENT="the"/><SP WIDTH="9" VPOS="418" HPOS="260"/>
							<String ID="string_82" HPOS="269" VPOS="417" WIDTH="95" HEIGHT="30" WC="0.22" CONTENT="paiges"/><SP WIDTH="9" VPOS="417" HPOS="364"/>
							<String ID="string_83" HPOS="373" VPOS="418" WIDTH="53" HEIGHT="23" WC="0.84" CONTENT="and"/><SP WIDTH="9" VPOS="418" HPOS="426"/>
							<String ID="string_84" HPOS="435" VPOS="422" WIDTH="74" HEIGHT="23" WC="0.63" CONTENT="puries"/><SP WIDTH="8" VPOS="422" HPOS="509"/>
							<String ID="string_85" HPOS="517" VPOS="418" WIDTH="96" HEIGHT="26" WC="0.36" CONTENT="meraty"/><SP WIDTH="10" VPOS="418" HPOS="613"/>
							<String ID="string_86" HPOS="623" VPOS="417" WIDTH="60" HEIGHT="24" WC="0.96" CONTENT="bear"/>
						</TextLine>
						<TextLine ID="line_10" HPOS="52" VPOS="457" WIDTH="681" HEIGHT="29">
							<String ID="string_87" HPOS="52" VPOS="457" WIDTH="58" HEIGHT="22" WC="0.46" CONTENT="thet"/><SP WIDTH="12" VPOS="457" HPOS="110"/>
							<String ID="string_88" HPOS="122" VPOS="459" WIDTH="76" HEIGHT="22" WC="0.91" CONTENT="share"/><SP WIDTH="9" VPOS="459" HPOS="198"/>
							<String ID="string_89" HPOS="207" VPOS="457" WIDTH="121" HEIGHT="29" WC="0.74" CONTENT="together"/><SP WIDTH="10" VPOS="457" HPOS="328"/>
							<String ID="string_90" HPOS="338" VPOS="457" WIDTH="58" HEIGHT="23" WC="0.87" CONTENT="with"/><SP WIDTH="10" VPOS="457" HPOS="396"/>
							<String ID="string_91" HPOS="406" VPOS="457" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="457" HPOS="449"/>
							<String ID="string_92" HPOS="458" VPOS="457" WIDTH="85" HEIGHT="27" WC="0.74" CONTENT="public"/><SP WIDTH="10" VPOS="457" HPOS="543"/>
							<String ID="string_93" HPOS="553" VPOS="462" WIDTH="30" HEIGHT="19" WC="0.95" CONTENT="as"/><SP WIDTH="8" VPOS="462" HPOS="583"/>
							<String ID="string_94" HPOS="591" VPOS="462" WIDTH="15" HEIGHT="19" WC="0.80" CONTENT="a"/><SP WIDTH="9" VPOS="462" HPOS="606"/>
							<String ID="string_95" HPOS="615" VPOS="457" WIDTH="86" HEIGHT="24" WC="0.20" CONTENT="wikde"/><SP WIDTH="17" VPOS="457" HPOS="701"/>
							<String ID="string_96" HPOS="718" VPOS="459" WIDTH="15" HEIGHT="21" WC="0.70" CONTENT="it"/>
						</TextLine>
						<TextLine ID="line_11" HPOS="51" VPOS="496" WIDTH="601" HEIGHT="30">
							<String ID="string_97" HPOS="51" VPOS="502" WIDTH="19" HEIGHT="18" WC="0.53" CONTENT="6"/><SP WIDTH="9" VPOS="502" HPOS="70"/>
							<String ID="string_98" HPOS="79" VPOS="496" WIDTH="184" HEIGHT="25" WC="0.70" CONTENT="discreditable"/><SP WIDTH="9" VPOS="496" HPOS="263"/>
							<String ID="string_99" HPOS="272" VPOS="499" WIDTH="28" HEIGHT="21" WC="0.81" CONTENT="to"/><SP WIDTH="8" VPOS="499" HPOS="300"/>
							<String ID="string_100" HPOS="308" VPOS="503" WIDTH="30" HEIGHT="17" WC="0.88" CONTENT="us"/><SP WIDTH="9" VPOS="503" HPOS="338"/>
							<String ID="string_101" HPOS="347" VPOS="502" WIDTH="30" HEIGHT="19" WC="0.53" CONTENT="a6"/><SP WIDTH="8" VPOS="502" HPOS="377"/>
							<String ID="string_102" HPOS="385" VPOS="503" WIDTH="15" HEIGHT="17" WC="0.83" CONTENT="a"/><SP WIDTH="9" VPOS="503" HPOS="400"/>
							<String ID="string_103" HPOS="409" VPOS="498" WIDTH="99" HEIGHT="28" WC="0.83" CONTENT="people"/><SP WIDTH="10" VPOS="498" HPOS="508"/>
							<String ID="string_104" HPOS="518" VPOS="498" WIDTH="52" HEIGHT="23" WC="0.94" CONTENT="that"/><SP WIDTH="9" VPOS="498" HPOS="570"/>
							<String ID="string_105" HPOS="579" VPOS="497" WIDTH="73" HEIGHT="23" WC="0.91" CONTENT="there"/>
						</TextLine>
						<TextLine ID="line_12" HPOS="51" VPOS="535" WIDTH="688" HEIGHT="31">
							<String ID="string_106" HPOS="51" VPOS="535" WIDTH="94" HEIGHT="26" WC="0.93" CONTENT="should"/><SP WIDTH="10" VPOS="535" HPOS="145"/>
							<String ID="string_107" HPOS="155" VPOS="535" WIDTH="35" HEIGHT="25" WC="0.94" CONTENT="be"/><SP WIDTH="9" VPOS="535" HPOS="190"/>
							<String ID="string_108" HPOS="199" VPOS="535" WIDTH="120" HEIGHT="30" WC="0.65" CONTENT="difficulty"/><SP WIDTH="10" VPOS="535" HPOS="319"/>
							<String ID="string_109" HPOS="329" VPOS="542" WIDTH="23" HEIGHT="16" WC="0.94" CONTENT="in"/><SP WIDTH="8" VPOS="542" HPOS="352"/>
							<String ID="string_110" HPOS="360" VPOS="540" WIDTH="147" HEIGHT="26" WC="0.11" CONTENT="convicting"/><SP WIDTH="11" VPOS="540" HPOS="507"/>
							<String ID="string_111" HPOS="518" VPOS="539" WIDTH="149" HEIGHT="23" WC="0.77" CONTENT="murderers"/><SP WIDTH="12" VPOS="539" HPOS="667"/>
							<String ID="string_112" HPOS="679" VPOS="542" WIDTH="26" HEIGHT="19" WC="0.65" CONTENT="of"/><SP WIDTH="11" VPOS="542" HPOS="705"/>
							<String ID="string_113" HPOS="716" VPOS="541" WIDTH="23" HEIGHT="18" WC="0.35" CONTENT="in"/>
						</TextLine>
						<TextLine ID="line_13" HPOS="51" VPOS="577" WIDTH="649" HEIGHT="29">
							<String ID="string_114" HPOS="51" VPOS="577" WIDTH="118" HEIGHT="29" WC="0.61" CONTENT="benging"/><SP WIDTH="10" VPOS="577" HPOS="169"/>
							<String ID="string_115" HPOS="179" VPOS="579" WIDTH="27" HEIGHT="21" WC="0.80" CONTENT="fo"/><SP WIDTH="7" VPOS="579" HPOS="206"/>
							<String ID="string_116" HPOS="213" VPOS="579" WIDTH="90" HEIGHT="27" WC="0.0" CONTENT="dishoe"/><SP WIDTH="9" VPOS="579" HPOS="303"/>
							<String ID="string_117" HPOS="312" VPOS="577" WIDTH="130" HEIGHT="24" WC="0.25" CONTENT="menwho"/><SP WIDTH="10" VPOS="577" HPOS="442"/>
							<String ID="string_118" HPOS="452" VPOS="582" WIDTH="29" HEIGHT="19" WC="0.86" CONTENT="as"/><SP WIDTH="8" VPOS="582" HPOS="481"/>
							<String ID="string_119" HPOS="489" VPOS="577" WIDTH="84" HEIGHT="28" WC="0.39" CONTENT="pubic"/><SP WIDTH="11" VPOS="577" HPOS="573"/>
							<String ID="string_120" HPOS="584" VPOS="580" WIDTH="116" HEIGHT="22" WC="0.94" CONTENT="servants"/>
						</TextLine>
						<TextLine ID="line_14" HPOS="51" VPOS="615" WIDTH="613" HEIGHT="31">
							<String ID="string_121" HPOS="51" VPOS="617" WIDTH="66" HEIGHT="23" WC="0.94" CONTENT="have"/><SP WIDTH="10" VPOS="617" HPOS="117"/>
							<String ID="string_122" HPOS="127" VPOS="616" WIDTH="71" HEIGHT="24" WC="0.96" CONTENT="been"/><SP WIDTH="8" VPOS="616" HPOS="198"/>
							<String ID="string_123" HPOS="206" VPOS="617" WIDTH="78" HEIGHT="29" WC="0.23" CONTENT="guilty"/><SP WIDTH="9" VPOS="617" HPOS="284"/>
							<String ID="string_124" HPOS="293" VPOS="615" WIDTH="26" HEIGHT="26" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="615" HPOS="319"/>
							<String ID="string_125" HPOS="329" VPOS="620" WIDTH="151" HEIGHT="25" WC="0.75" CONTENT="corruption,"/><SP WIDTH="11" VPOS="620" HPOS="480"/>
							<String ID="string_126" HPOS="491" VPOS="623" WIDTH="27" HEIGHT="17" WC="0.58" CONTENT="Of."/><SP WIDTH="11" VPOS="623" HPOS="518"/>
							<String ID="string_127" HPOS="529" VPOS="618" WIDTH="61" HEIGHT="22" WC="0.76" CONTENT="who"/><SP WIDTH="8" VPOS="618" HPOS="590"/>
							<String ID="string_128" HPOS="598" VPOS="617" WIDTH="66" HEIGHT="24" WC="0.93" CONTENT="have"/>
						</TextLine>
						<TextLine ID="line_15" HPOS="51" VPOS="656" WIDTH="688" HEIGHT="29">
							<String ID="string_129" HPOS="51" VPOS="656" WIDTH="111" HEIGHT="28" WC="0.32" CONTENT="plotted"/><SP WIDTH="10" VPOS="656" HPOS="162"/>
							<String ID="string_130" HPOS="172" VPOS="657" WIDTH="33" HEIGHT="26" WC="0.94" CONTENT="by"/><SP WIDTH="10" VPOS="657" HPOS="205"/>
							<String ID="string_131" HPOS="215" VPOS="657" WIDTH="42" HEIGHT="24" WC="0.94" CONTENT="the"/><SP WIDTH="9" VPOS="657" HPOS="257"/>
							<String ID="string_132" HPOS="266" VPOS="659" WIDTH="148" HEIGHT="26" WC="0.29" CONTENT="corruption"/><SP WIDTH="9" VPOS="659" HPOS="414"/>
							<String ID="string_133" HPOS="423" VPOS="656" WIDTH="26" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="10" VPOS="656" HPOS="449"/>
							<String ID="string_134" HPOS="459" VPOS="657" WIDTH="84" HEIGHT="27" WC="0.95" CONTENT="public"/><SP WIDTH="11" VPOS="657" HPOS="543"/>
							<String ID="string_135" HPOS="554" VPOS="660" WIDTH="118" HEIGHT="21" WC="0.86" CONTENT="servants,"/><SP WIDTH="17" VPOS="660" HPOS="672"/>
							<String ID="string_136" HPOS="689" VPOS="657" WIDTH="50" HEIGHT="24" WC="0.96" CONTENT="The"/>
						</TextLine>
						<TextLine ID="line_16" HPOS="51" VPOS="695" WIDTH="623" HEIGHT="29">
							<String ID="string_137" HPOS="51" VPOS="698" WIDTH="76" HEIGHT="22" WC="0.2" CONTENT="resull"/><SP WIDTH="10" VPOS="698" HPOS="127"/>
							<String ID="string_138" HPOS="137" VPOS="702" WIDTH="19" HEIGHT="17" WC="0.7" CONTENT="%"/><SP WIDTH="8" VPOS="702" HPOS="156"/>
							<String ID="string_139" HPOS="164" VPOS="697" WIDTH="105" HEIGHT="27" WC="0.87" CONTENT="equally"/><SP WIDTH="8" VPOS="697" HPOS="269"/>
							<String ID="string_140" HPOS="277" VPOS="695" WIDTH="168" HEIGHT="28" WC="0.46" CONTENT="unfortunate"/><SP WIDTH="12" VPOS="695" HPOS="445"/>
							<String ID="string_141" HPOS="457" VPOS="697" WIDTH="116" HEIGHT="23" WC="0.48" CONTENT="vehether"/><SP WIDTH="9" VPOS="697" HPOS="573"/>
							<String ID="string_142" HPOS="582" VPOS="696" WIDTH="55" HEIGHT="24" WC="0.94" CONTENT="due"/><SP WIDTH="9" VPOS="696" HPOS="637"/>
							<String ID="string_143" HPOS="646" VPOS="700" WIDTH="28" HEIGHT="21" WC="0.95" CONTENT="to"/>
						</TextLine>
						<TextLine ID="line_17" HPOS="51" VPOS="736" WIDTH="677" HEIGHT="30">
							<String ID="string_144" HPOS="51" VPOS="737" WIDTH="163" HEIGHT="29" WC="0.0" CONTENT="hawrspiiting"/><SP WIDTH="11" VPOS="737" HPOS="214"/>
							<String ID="string_145" HPOS="225" VPOS="737" WIDTH="183" HEIGHT="24" WC="0.47" CONTENT="techmcalties"/><SP WIDTH="9" VPOS="737" HPOS="408"/>
							<String ID="string_146" HPOS="417" VPOS="742" WIDTH="23" HEIGHT="18" WC="0.59" CONTENT="on"/><SP WIDTH="10" VPOS="742" HPOS="440"/>
							<String ID="string_147" HPOS="450" VPOS="738" WIDTH="43" HEIGHT="22" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="738" HPOS="493"/>
							<String ID="string_148" HPOS="502" VPOS="740" WIDTH="191" HEIGHT="25" WC="0.37" CONTENT="interpretation"/><SP WIDTH="9" VPOS="740" HPOS="693"/>
							<String ID="string_149" HPOS="702" VPOS="736" WIDTH="26" HEIGHT="24" WC="0.84" CONTENT="af"/>
						</TextLine>
						<TextLine ID="line_18" HPOS="51" VPOS="776" WIDTH="582" HEIGHT="30">
							<String ID="string_150" HPOS="51" VPOS="778" WIDTH="48" HEIGHT="22" WC="0.58" CONTENT="law"/><SP WIDTH="9" VPOS="778" HPOS="99"/>
							<String ID="string_151" HPOS="108" VPOS="777" WIDTH="32" HEIGHT="27" WC="0.93" CONTENT="by"/><SP WIDTH="10" VPOS="777" HPOS="140"/>
							<String ID="string_152" HPOS="150" VPOS="776" WIDTH="99" HEIGHT="30" WC="0.58" CONTENT="pudges."/><SP WIDTH="12" VPOS="776" HPOS="249"/>
							<String ID="string_153" HPOS="261" VPOS="778" WIDTH="28" HEIGHT="22" WC="0.68" CONTENT="to"/><SP WIDTH="8" VPOS="778" HPOS="289"/>
							<String ID="string_154" HPOS="297" VPOS="777" WIDTH="196" HEIGHT="25" WC="0.78" CONTENT="senumentatity"/><SP WIDTH="9" VPOS="777" HPOS="493"/>
							<String ID="string_155" HPOS="502" VPOS="777" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="anc"/><SP WIDTH="9" VPOS="777" HPOS="554"/>
							<String ID="string_156" HPOS="563" VPOS="777" WIDTH="70" HEIGHT="24" WC="0.95" CONTENT="class"/>
						</TextLine>
						<TextLine ID="line_19" HPOS="51" VPOS="817" WIDTH="681" HEIGHT="30">
							<String ID="string_157" HPOS="51" VPOS="821" WIDTH="204" HEIGHT="20" WC="0.20" CONTENT="consciousness"/><SP WIDTH="9" VPOS="821" HPOS="255"/>
							<String ID="string_158" HPOS="264" VPOS="821" WIDTH="36" HEIGHT="19" WC="0.81" CONTENT="On"/><SP WIDTH="9" VPOS="821" HPOS="300"/>
							<String ID="string_159" HPOS="309" VPOS="817" WIDTH="44" HEIGHT="23" WC="0.79" CONTENT="the"/><SP WIDTH="8" VPOS="817" HPOS="353"/>
							<String ID="string_160" HPOS="361" VPOS="820" WIDTH="55" HEIGHT="25" WC="0.78" CONTENT="part"/><SP WIDTH="9" VPOS="820" HPOS="416"/>
							<String ID="string_161" HPOS="425" VPOS="817" WIDTH="27" HEIGHT="24" WC="0.78" CONTENT="of"/><SP WIDTH="9" VPOS="817" HPOS="452"/>
							<String ID="string_162" HPOS="461" VPOS="822" WIDTH="77" HEIGHT="25" WC="0.48" CONTENT="nies"/><SP WIDTH="12" VPOS="822" HPOS="538"/>
							<String ID="string_163" HPOS="550" VPOS="822" WIDTH="27" HEIGHT="18" WC="0.82" CONTENT="of"/><SP WIDTH="11" VPOS="822" HPOS="577"/>
							<String ID="string_164" HPOS="588" VPOS="820" WIDTH="28" HEIGHT="20" WC="0.88" CONTENT="to"/><SP WIDTH="8" VPOS="820" HPOS="616"/>
							<String ID="string_165" HPOS="624" VPOS="818" WIDTH="108" HEIGHT="26" WC="0.80" CONTENT="hysteria"/>
						</TextLine>
						<TextLine ID="line_20" HPOS="50" VPOS="857" WIDTH="696" HEIGHT="28">
							<String ID="string_166" HPOS="50" VPOS="857" WIDTH="53" HEIGHT="23" WC="0.93" CONTENT="and"/><SP WIDTH="9" VPOS="857" HPOS="103"/>
							<String ID="string_167" HPOS="112" VPOS="857" WIDTH="207" HEIGHT="24" WC="0.34" CONTENT="sensationatism"/><SP WIDTH="9" VPOS="857" HPOS="319"/>
							<String ID="string_168" HPOS="328" VPOS="861" WIDTH="22" HEIGHT="18" WC="0.52" CONTENT="mm"/><SP WIDTH="10" VPOS="861" HPOS="350"/>
							<String ID="string_169" HPOS="360" VPOS="858" WIDTH="44" HEIGHT="22" WC="0.91" CONTENT="the"/><SP WIDTH="8" VPOS="858" HPOS="404"/>
							<String ID="string_170" HPOS="412" VPOS="857" WIDTH="68" HEIGHT="28" WC="0.87" CONTENT="dady"/><SP WIDTH="8" VPOS="857" HPOS="480"/>
							<String ID="string_171" HPOS="488" VPOS="862" WIDTH="74" HEIGHT="23" WC="0.48" CONTENT="press."/><SP WIDTH="33" VPOS="862" HPOS="562"/>
							<String ID="string_172" HPOS="595" VPOS="862" WIDTH="27" HEIGHT="18" WC="0.84" CONTENT="For"/><SP WIDTH="11" VPOS="862" HPOS="622"/>
							<String ID="string_173" HPOS="633" VPOS="858" WIDTH="78" HEIGHT="23" WC="0.84" CONTENT="much"/><SP WIDTH="8" VPOS="858" HPOS="711"/>
							<String ID="string_174" HPOS="719" VPOS="857" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_21" HPOS="51" VPOS="894" WIDTH="652" HEIGHT="32">
							<String ID="string_175" HPOS="51" VPOS="897" WIDTH="48" HEIGHT="24" WC="0.63" CONTENT="thes"/><SP WIDTH="8" VPOS="897" HPOS="99"/>
							<String ID="string_176" HPOS="107" VPOS="894" WIDTH="86" HEIGHT="26" WC="0.67" CONTENT="fadure"/><SP WIDTH="9" VPOS="894" HPOS="193"/>
							<String ID="string_177" HPOS="202" VPOS="897" WIDTH="27" HEIGHT="22" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="897" HPOS="229"/>
							<String ID="string_178" HPOS="238" VPOS="899" WIDTH="90" HEIGHT="26" WC="0.40" CONTENT="justice"/><SP WIDTH="9" VPOS="899" HPOS="328"/>
							<String ID="string_179" HPOS="337" VPOS="902" WIDTH="35" HEIGHT="19" WC="0.68" CONTENT="neo"/><SP WIDTH="8" VPOS="902" HPOS="372"/>
							<String ID="string_180" HPOS="380" VPOS="897" WIDTH="185" HEIGHT="29" WC="0.0" CONTENT="responsiinlity"/><SP WIDTH="9" VPOS="897" HPOS="565"/>
							<String ID="string_181" HPOS="574" VPOS="898" WIDTH="129" HEIGHT="24" WC="0.94" CONTENT="whatever"/>
						</TextLine>
						<TextLine ID="line_22" HPOS="50" VPOS="936" WIDTH="337" HEIGHT="25">
							<String ID="string_182" HPOS="50" VPOS="936" WIDTH="46" HEIGHT="25" WC="0.93" CONTENT="bes"/><SP WIDTH="9" VPOS="936" HPOS="96"/>
							<String ID="string_183" HPOS="105" VPOS="942" WIDTH="35" HEIGHT="19" WC="0.81" CONTENT="on"/><SP WIDTH="9" VPOS="942" HPOS="140"/>
							<String ID="string_184" HPOS="149" VPOS="937" WIDTH="50" HEIGHT="22" WC="0.69" CONTENT="nich"/><SP WIDTH="9" VPOS="937" HPOS="199"/>
							<String ID="string_185" HPOS="208" VPOS="941" WIDTH="61" HEIGHT="19" WC="0.92" CONTENT="men"/><SP WIDTH="9" VPOS="941" HPOS="269"/>
							<String ID="string_186" HPOS="278" VPOS="942" WIDTH="30" HEIGHT="18" WC="0.92" CONTENT="as"/><SP WIDTH="8" VPOS="942" HPOS="308"/>
							<String ID="string_187" HPOS="316" VPOS="938" WIDTH="71" HEIGHT="22" WC="0.78" CONTENT="such,"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
				<ComposedBlock ID="cblock_1" HPOS="850" VPOS="56" WIDTH="702" HEIGHT="949">
					<TextBlock ID="block_1" HPOS="850" VPOS="56" WIDTH="702" HEIGHT="949">
						<TextLine ID="line_23" HPOS="853" VPOS="56" WIDTH="692" HEIGHT="29">
							<String ID="string_188" HPOS="853" VPOS="57" WIDTH="85" HEIGHT="25" WC="0.59" CONTENT="bunds"/><SP WIDTH="9" VPOS="57" HPOS="938"/>
							<String ID="string_189" HPOS="947" VPOS="57" WIDTH="94" HEIGHT="24" WC="0.41" CONTENT="shouid"/><SP WIDTH="9" VPOS="57" HPOS="1041"/>
							<String ID="string_190" HPOS="1050" VPOS="57" WIDTH="36" HEIGHT="24" WC="0.93" CONTENT="be"/><SP WIDTH="9" VPOS="57" HPOS="1086"/>
							<String ID="string_191" HPOS="1095" VPOS="57" WIDTH="127" HEIGHT="28" WC="0.87" CONTENT="prowided"/><SP WIDTH="10" VPOS="57" HPOS="1222"/>
							<String ID="string_192" HPOS="1232" VPOS="56" WIDTH="65" HEIGHT="24" WC="0.93" CONTENT="trom"/><SP WIDTH="8" VPOS="56" HPOS="1297"/>
							<String ID="string_193" HPOS="1305" VPOS="62" WIDTH="101" HEIGHT="20" WC="0.96" CONTENT="current"/><SP WIDTH="10" VPOS="62" HPOS="1406"/>
							<String ID="string_194" HPOS="1416" VPOS="63" WIDTH="129" HEIGHT="19" WC="0.95" CONTENT="revenues"/>
						</TextLine>
						<TextLine ID="line_24" HPOS="852" VPOS="96" WIDTH="646" HEIGHT="27">
							<String ID="string_195" HPOS="852" VPOS="96" WIDTH="14" HEIGHT="23" WC="0.71" CONTENT="if"/><SP WIDTH="10" VPOS="96" HPOS="866"/>
							<String ID="string_196" HPOS="876" VPOS="101" WIDTH="42" HEIGHT="20" WC="0.45" CONTENT="its"/><SP WIDTH="9" VPOS="101" HPOS="918"/>
							<String ID="string_197" HPOS="927" VPOS="97" WIDTH="119" HEIGHT="24" WC="0.94" CONTENT="deemed"/><SP WIDTH="10" VPOS="97" HPOS="1046"/>
							<String ID="string_198" HPOS="1056" VPOS="103" WIDTH="65" HEIGHT="20" WC="0.92" CONTENT="wise,"/><SP WIDTH="12" VPOS="103" HPOS="1121"/>
							<String ID="string_199" HPOS="1133" VPOS="98" WIDTH="138" HEIGHT="24" WC="0.95" CONTENT="otherwise"/><SP WIDTH="10" VPOS="98" HPOS="1271"/>
							<String ID="string_200" HPOS="1281" VPOS="98" WIDTH="64" HEIGHT="24" WC="0.95" CONTENT="trom"/><SP WIDTH="10" VPOS="98" HPOS="1345"/>
							<String ID="string_201" HPOS="1355" VPOS="99" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="9" VPOS="99" HPOS="1398"/>
							<String ID="string_202" HPOS="1407" VPOS="99" WIDTH="55" HEIGHT="23" WC="0.92" CONTENT="sale"/><SP WIDTH="10" VPOS="99" HPOS="1462"/>
							<String ID="string_203" HPOS="1472" VPOS="97" WIDTH="26" HEIGHT="24" WC="0.95" CONTENT="of"/>
						</TextLine>
						<TextLine ID="line_25" HPOS="851" VPOS="137" WIDTH="694" HEIGHT="30">
							<String ID="string_204" HPOS="851" VPOS="137" WIDTH="90" HEIGHT="24" WC="0.83" CONTENT="bonds."/><SP WIDTH="18" VPOS="137" HPOS="941"/>
							<String ID="string_205" HPOS="959" VPOS="137" WIDTH="49" HEIGHT="24" WC="0.89" CONTENT="The"/><SP WIDTH="9" VPOS="137" HPOS="1008"/>
							<String ID="string_206" HPOS="1017" VPOS="138" WIDTH="122" HEIGHT="24" WC="0.41" CONTENT="esserial"/><SP WIDTH="11" VPOS="138" HPOS="1139"/>
							<String ID="string_207" HPOS="1150" VPOS="139" WIDTH="69" HEIGHT="28" WC="0.86" CONTENT="thingy"/><SP WIDTH="10" VPOS="139" HPOS="1219"/>
							<String ID="string_208" HPOS="1229" VPOS="144" WIDTH="19" HEIGHT="17" WC="0.22" CONTENT="m"/><SP WIDTH="9" VPOS="144" HPOS="1248"/>
							<String ID="string_209" HPOS="1257" VPOS="140" WIDTH="51" HEIGHT="22" WC="0.62" CONTENT="thal"/><SP WIDTH="11" VPOS="140" HPOS="1308"/>
							<String ID="string_210" HPOS="1319" VPOS="139" WIDTH="43" HEIGHT="23" WC="0.94" CONTENT="the"/><SP WIDTH="10" VPOS="139" HPOS="1362"/>
							<String ID="string_211" HPOS="1372" VPOS="140" WIDTH="67" HEIGHT="22" WC="0.94" CONTENT="work"/><SP WIDTH="11" VPOS="140" HPOS="1439"/>
							<String ID="string_212" HPOS="1450" VPOS="139" WIDTH="95" HEIGHT="23" WC="0.79" CONTENT="should"/>
						</TextLine>
						<TextLine ID="line_26" HPOS="851" VPOS="177" WIDTH="701" HEIGHT="30">
							<String ID="string_213" HPOS="851" VPOS="183" WIDTH="38" HEIGHT="24" WC="0.73" CONTENT="go"/><SP WIDTH="8" VPOS="183" HPOS="889"/>
							<String ID="string_214" HPOS="897" VPOS="177" WIDTH="110" HEIGHT="24" WC="0.53" CONTENT="forward"/><SP WIDTH="11" VPOS="177" HPOS="1007"/>
							<String ID="string_215" HPOS="1018" VPOS="178" WIDTH="80" HEIGHT="23" WC="0.96" CONTENT="under"/><SP WIDTH="12" VPOS="178" HPOS="1098"/>
							<String ID="string_216" HPOS="1110" VPOS="178" WIDTH="43" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="10" VPOS="178" HPOS="1153"/>
							<String ID="string_217" HPOS="1163" VPOS="178" WIDTH="58" HEIGHT="24" WC="0.95" CONTENT="best"/><SP WIDTH="9" VPOS="178" HPOS="1221"/>
							<String ID="string_218" HPOS="1230" VPOS="178" WIDTH="116" HEIGHT="28" WC="0.57" CONTENT="posible"/><SP WIDTH="9" VPOS="178" HPOS="1346"/>
							<String ID="string_219" HPOS="1355" VPOS="179" WIDTH="65" HEIGHT="27" WC="0.56" CONTENT="plan."/><SP WIDTH="12" VPOS="179" HPOS="1420"/>
							<String ID="string_220" HPOS="1432" VPOS="178" WIDTH="52" HEIGHT="24" WC="0.92" CONTENT="and"/><SP WIDTH="10" VPOS="178" HPOS="1484"/>
							<String ID="string_221" HPOS="1494" VPOS="180" WIDTH="58" HEIGHT="22" WC="0.93" CONTENT="with"/>
						</TextLine>
						<TextLine ID="line_27" HPOS="851" VPOS="217" WIDTH="664" HEIGHT="29">
							<String ID="string_222" HPOS="851" VPOS="218" WIDTH="44" HEIGHT="23" WC="0.91" CONTENT="the"/><SP WIDTH="10" VPOS="218" HPOS="895"/>
							<String ID="string_223" HPOS="905" VPOS="218" WIDTH="64" HEIGHT="23" WC="0.92" CONTENT="least"/><SP WIDTH="9" VPOS="218" HPOS="969"/>
							<String ID="string_224" HPOS="978" VPOS="218" WIDTH="116" HEIGHT="28" WC="0.93" CONTENT="possible"/><SP WIDTH="9" VPOS="218" HPOS="1094"/>
							<String ID="string_225" HPOS="1103" VPOS="217" WIDTH="78" HEIGHT="27" WC="0.93" CONTENT="delay"/><SP WIDTH="16" VPOS="217" HPOS="1181"/>
							<String ID="string_226" HPOS="1197" VPOS="218" WIDTH="45" HEIGHT="24" WC="0.94" CONTENT="We"/><SP WIDTH="9" VPOS="218" HPOS="1242"/>
							<String ID="string_227" HPOS="1251" VPOS="218" WIDTH="95" HEIGHT="24" WC="0.93" CONTENT="should"/><SP WIDTH="10" VPOS="218" HPOS="1346"/>
							<String ID="string_228" HPOS="1356" VPOS="218" WIDTH="67" HEIGHT="24" WC="0.95" CONTENT="have"/><SP WIDTH="8" VPOS="218" HPOS="1423"/>
							<String ID="string_229" HPOS="1431" VPOS="223" WIDTH="15" HEIGHT="18" WC="0.95" CONTENT="a"/><SP WIDTH="9" VPOS="223" HPOS="1446"/>
							<String ID="string_230" HPOS="1455" VPOS="224" WIDTH="60" HEIGHT="18" WC="0.90" CONTENT="naw"/>
						</TextLine>
						<TextLine ID="line_28" HPOS="852" VPOS="257" WIDTH="692" HEIGHT="32">
							<String ID="string_231" HPOS="852" VPOS="260" WIDTH="60" HEIGHT="27" WC="0.88" CONTENT="type"/><SP WIDTH="9" VPOS="260" HPOS="912"/>
							<String ID="string_232" HPOS="921" VPOS="257" WIDTH="27" HEIGHT="23" WC="0.88" CONTENT="of"/><SP WIDTH="9" VPOS="257" HPOS="948"/>
							<String ID="string_233" HPOS="957" VPOS="258" WIDTH="69" HEIGHT="23" WC="0.96" CONTENT="work"/><SP WIDTH="11" VPOS="258" HPOS="1026"/>
							<String ID="string_234" HPOS="1037" VPOS="258" WIDTH="52" HEIGHT="23" WC="0.94" CONTENT="and"/><SP WIDTH="9" VPOS="258" HPOS="1089"/>
							<String ID="string_235" HPOS="1098" VPOS="263" WIDTH="16" HEIGHT="18" WC="0.93" CONTENT="a"/><SP WIDTH="8" VPOS="263" HPOS="1114"/>
							<String ID="string_236" HPOS="1122" VPOS="263" WIDTH="59" HEIGHT="18" WC="0.12" CONTENT="few"/><SP WIDTH="9" VPOS="263" HPOS="1181"/>
							<String ID="string_237" HPOS="1190" VPOS="261" WIDTH="176" HEIGHT="27" WC="0.76" CONTENT="organuation"/><SP WIDTH="10" VPOS="261" HPOS="1366"/>
							<String ID="string_238" HPOS="1376" VPOS="257" WIDTH="35" HEIGHT="24" WC="0.72" CONTENT="for"/><SP WIDTH="11" VPOS="257" HPOS="1411"/>
							<String ID="string_239" HPOS="1422" VPOS="259" WIDTH="122" HEIGHT="30" WC="0.64" CONTENT="planning"/>
						</TextLine>
						<TextLine ID="line_29" HPOS="851" VPOS="297" WIDTH="630" HEIGHT="31">
							<String ID="string_240" HPOS="851" VPOS="297" WIDTH="53" HEIGHT="25" WC="0.92" CONTENT="and"/><SP WIDTH="9" VPOS="297" HPOS="904"/>
							<String ID="string_241" HPOS="913" VPOS="297" WIDTH="125" HEIGHT="31" WC="0.50" CONTENT="ditecting"/><SP WIDTH="11" VPOS="297" HPOS="1038"/>
							<String ID="string_242" HPOS="1049" VPOS="301" WIDTH="13" HEIGHT="21" WC="0.34" CONTENT="¢."/><SP WIDTH="23" VPOS="301" HPOS="1062"/>
							<String ID="string_243" HPOS="1085" VPOS="297" WIDTH="47" HEIGHT="23" WC="0.91" CONTENT="The"/><SP WIDTH="9" VPOS="297" HPOS="1132"/>
							<String ID="string_244" HPOS="1141" VPOS="301" WIDTH="60" HEIGHT="21" WC="0.54" CONTENT="time"/><SP WIDTH="9" VPOS="301" HPOS="1201"/>
							<String ID="string_245" HPOS="1210" VPOS="299" WIDTH="36" HEIGHT="22" WC="0.74" CONTENT="for"/><SP WIDTH="11" VPOS="299" HPOS="1246"/>
							<String ID="string_246" HPOS="1257" VPOS="298" WIDTH="102" HEIGHT="29" WC="0.83" CONTENT="playing"/><SP WIDTH="10" VPOS="298" HPOS="1359"/>
							<String ID="string_247" HPOS="1369" VPOS="299" WIDTH="58" HEIGHT="23" WC="0.27" CONTENT="walt"/><SP WIDTH="9" VPOS="299" HPOS="1427"/>
							<String ID="string_248" HPOS="1436" VPOS="303" WIDTH="45" HEIGHT="20" WC="0.88" CONTENT="our"/>
						</TextLine>
						<TextLine ID="line_30" HPOS="851" VPOS="337" WIDTH="675" HEIGHT="30">
							<String ID="string_249" HPOS="851" VPOS="341" WIDTH="152" HEIGHT="26" WC="0.75" CONTENT="waterways"/><SP WIDTH="8" VPOS="341" HPOS="1003"/>
							<String ID="string_250" HPOS="1011" VPOS="342" WIDTH="19" HEIGHT="19" WC="0.6" CONTENT="i"/><SP WIDTH="9" VPOS="342" HPOS="1030"/>
							<String ID="string_251" HPOS="1039" VPOS="341" WIDTH="57" HEIGHT="24" WC="0.88" CONTENT="past"/><SP WIDTH="23" VPOS="341" HPOS="1096"/>
							<String ID="string_252" HPOS="1119" VPOS="337" WIDTH="47" HEIGHT="24" WC="0.95" CONTENT="The"/><SP WIDTH="9" VPOS="337" HPOS="1166"/>
							<String ID="string_253" HPOS="1175" VPOS="341" WIDTH="108" HEIGHT="26" WC="0.94" CONTENT="country"/><SP WIDTH="8" VPOS="341" HPOS="1283"/>
							<String ID="string_254" HPOS="1291" VPOS="337" WIDTH="132" HEIGHT="25" WC="0.95" CONTENT="demands"/><SP WIDTH="10" VPOS="337" HPOS="1423"/>
							<String ID="string_255" HPOS="1433" VPOS="339" WIDTH="93" HEIGHT="24" WC="0.63" CONTENT="results."/>
						</TextLine>
						<TextLine ID="line_31" HPOS="852" VPOS="377" WIDTH="644" HEIGHT="31">
							<String ID="string_256" HPOS="852" VPOS="377" WIDTH="145" HEIGHT="25" WC="0.93" CONTENT="NATIONAL"/><SP WIDTH="17" VPOS="377" HPOS="997"/>
							<String ID="string_257" HPOS="1014" VPOS="378" WIDTH="96" HEIGHT="23" WC="0.90" CONTENT="PARKS"/><SP WIDTH="24" VPOS="378" HPOS="1110"/>
							<String ID="string_258" HPOS="1134" VPOS="380" WIDTH="79" HEIGHT="28" WC="0.70" CONTENT="[urge"/><SP WIDTH="10" VPOS="380" HPOS="1213"/>
							<String ID="string_259" HPOS="1223" VPOS="379" WIDTH="51" HEIGHT="23" WC="0.96" CONTENT="that"/><SP WIDTH="10" VPOS="379" HPOS="1274"/>
							<String ID="string_260" HPOS="1284" VPOS="378" WIDTH="30" HEIGHT="24" WC="0.93" CONTENT="all"/><SP WIDTH="10" VPOS="378" HPOS="1314"/>
							<String ID="string_261" HPOS="1324" VPOS="384" WIDTH="44" HEIGHT="18" WC="0.39" CONTENT="ous"/><SP WIDTH="12" VPOS="384" HPOS="1368"/>
							<String ID="string_262" HPOS="1380" VPOS="379" WIDTH="116" HEIGHT="23" WC="0.83" CONTENT="National"/>
						</TextLine>
						<TextLine ID="line_32" HPOS="851" VPOS="417" WIDTH="622" HEIGHT="29">
							<String ID="string_263" HPOS="851" VPOS="418" WIDTH="76" HEIGHT="26" WC="0.90" CONTENT="parks"/><SP WIDTH="10" VPOS="418" HPOS="927"/>
							<String ID="string_264" HPOS="937" VPOS="417" WIDTH="120" HEIGHT="28" WC="0.71" CONTENT="adjacent"/><SP WIDTH="11" VPOS="417" HPOS="1057"/>
							<String ID="string_265" HPOS="1068" VPOS="421" WIDTH="26" HEIGHT="20" WC="0.71" CONTENT="to"/><SP WIDTH="10" VPOS="421" HPOS="1094"/>
							<String ID="string_266" HPOS="1104" VPOS="419" WIDTH="116" HEIGHT="23" WC="0.95" CONTENT="National"/><SP WIDTH="10" VPOS="419" HPOS="1220"/>
							<String ID="string_267" HPOS="1230" VPOS="417" WIDTH="94" HEIGHT="24" WC="0.89" CONTENT="forests"/><SP WIDTH="8" VPOS="417" HPOS="1324"/>
							<String ID="string_268" HPOS="1332" VPOS="417" WIDTH="35" HEIGHT="24" WC="0.95" CONTENT="be"/><SP WIDTH="9" VPOS="417" HPOS="1367"/>
							<String ID="string_269" HPOS="1376" VPOS="418" WIDTH="97" HEIGHT="28" WC="0.95" CONTENT="placed"/>
						</TextLine>
						<TextLine ID="line_33" HPOS="851" VPOS="457" WIDTH="698" HEIGHT="29">
							<String ID="string_270" HPOS="851" VPOS="458" WIDTH="159" HEIGHT="28" WC="0.51" CONTENT="completely"/><SP WIDTH="8" VPOS="458" HPOS="1010"/>
							<String ID="string_271" HPOS="1018" VPOS="457" WIDTH="83" HEIGHT="25" WC="0.90" CONTENT="under"/><SP WIDTH="10" VPOS="457" HPOS="1101"/>
							<String ID="string_272" HPOS="1111" VPOS="457" WIDTH="43" HEIGHT="24" WC="0.90" CONTENT="the"/><SP WIDTH="9" VPOS="457" HPOS="1154"/>
							<String ID="string_273" HPOS="1163" VPOS="459" WIDTH="99" HEIGHT="23" WC="0.19" CONTENT="control"/><SP WIDTH="10" VPOS="459" HPOS="1262"/>
							<String ID="string_274" HPOS="1272" VPOS="457" WIDTH="27" HEIGHT="25" WC="0.88" CONTENT="of"/><SP WIDTH="10" VPOS="457" HPOS="1299"/>
							<String ID="string_275" HPOS="1309" VPOS="458" WIDTH="42" HEIGHT="23" WC="0.95" CONTENT="the"/><SP WIDTH="11" VPOS="458" HPOS="1351"/>
							<String ID="string_276" HPOS="1362" VPOS="457" WIDTH="79" HEIGHT="24" WC="0.0" CONTENT="forest"/><SP WIDTH="9" VPOS="457" HPOS="1441"/>
							<String ID="string_277" HPOS="1450" VPOS="464" WIDTH="99" HEIGHT="18" WC="0.86" CONTENT="service"/>
						</TextLine>
						<TextLine ID="line_34" HPOS="850" VPOS="496" WIDTH="694" HEIGHT="32">
							<String ID="string_278" HPOS="850" VPOS="496" WIDTH="27" HEIGHT="24" WC="0.84" CONTENT="of"/><SP WIDTH="11" VPOS="496" HPOS="877"/>
							<String ID="string_279" HPOS="888" VPOS="497" WIDTH="43" HEIGHT="24" WC="0.88" CONTENT="the"/><SP WIDTH="9" VPOS="497" HPOS="931"/>
							<String ID="string_280" HPOS="940" VPOS="498" WIDTH="163" HEIGHT="29" WC="0.56" CONTENT="Agncuitural"/><SP WIDTH="10" VPOS="498" HPOS="1103"/>
							<String ID="string_281" HPOS="1113" VPOS="498" WIDTH="171" HEIGHT="28" WC="0.75" CONTENT="Department"/><SP WIDTH="12" VPOS="498" HPOS="1284"/>
							<String ID="string_282" HPOS="1296" VPOS="498" WIDTH="101" HEIGHT="24" WC="0.83" CONTENT="instead"/><SP WIDTH="10" VPOS="498" HPOS="1397"/>
							<String ID="string_283" HPOS="1407" VPOS="498" WIDTH="27" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="10" VPOS="498" HPOS="1434"/>
							<String ID="string_284" HPOS="1444" VPOS="498" WIDTH="100" HEIGHT="30" WC="0.91" CONTENT="leaving"/>
						</TextLine>
						<TextLine ID="line_35" HPOS="851" VPOS="537" WIDTH="559" HEIGHT="29">
							<String ID="string_285" HPOS="851" VPOS="539" WIDTH="71" HEIGHT="23" WC="0.95" CONTENT="them"/><SP WIDTH="9" VPOS="539" HPOS="922"/>
							<String ID="string_286" HPOS="931" VPOS="543" WIDTH="29" HEIGHT="18" WC="0.94" CONTENT="as"/><SP WIDTH="10" VPOS="543" HPOS="960"/>
							<String ID="string_287" HPOS="970" VPOS="538" WIDTH="61" HEIGHT="28" WC="0.95" CONTENT="they"/><SP WIDTH="7" VPOS="538" HPOS="1031"/>
							<String ID="string_288" HPOS="1038" VPOS="542" WIDTH="60" HEIGHT="19" WC="0.94" CONTENT="now"/><SP WIDTH="9" VPOS="542" HPOS="1098"/>
							<String ID="string_289" HPOS="1107" VPOS="543" WIDTH="49" HEIGHT="21" WC="0.56" CONTENT="are,"/><SP WIDTH="11" VPOS="543" HPOS="1156"/>
							<String ID="string_290" HPOS="1167" VPOS="537" WIDTH="82" HEIGHT="25" WC="0.89" CONTENT="under"/><SP WIDTH="11" VPOS="537" HPOS="1249"/>
							<String ID="string_291" HPOS="1260" VPOS="539" WIDTH="43" HEIGHT="23" WC="0.92" CONTENT="the"/><SP WIDTH="10" VPOS="539" HPOS="1303"/>
							<String ID="string_292" HPOS="1313" VPOS="541" WIDTH="97" HEIGHT="21" WC="0.11" CONTENT="interko"/>
						</TextLine>
						<TextLine ID="line_36" HPOS="852" VPOS="577" WIDTH="586" HEIGHT="30">
							<String ID="string_293" HPOS="852" VPOS="577" WIDTH="166" HEIGHT="27" WC="0.68" CONTENT="Gepariment"/><SP WIDTH="10" VPOS="577" HPOS="1018"/>
							<String ID="string_294" HPOS="1028" VPOS="579" WIDTH="52" HEIGHT="23" WC="0.95" CONTENT="and"/><SP WIDTH="10" VPOS="579" HPOS="1080"/>
							<String ID="string_295" HPOS="1090" VPOS="578" WIDTH="105" HEIGHT="29" WC="0.89" CONTENT="policed"/><SP WIDTH="10" VPOS="578" HPOS="1195"/>
							<String ID="string_296" HPOS="1205" VPOS="578" WIDTH="33" HEIGHT="27" WC="0.95" CONTENT="by"/><SP WIDTH="9" VPOS="578" HPOS="1238"/>
							<String ID="string_297" HPOS="1247" VPOS="579" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="579" HPOS="1290"/>
							<String ID="string_298" HPOS="1300" VPOS="583" WIDTH="69" HEIGHT="24" WC="0.82" CONTENT="army"/><SP WIDTH="19" VPOS="583" HPOS="1369"/>
							<String ID="string_299" HPOS="1388" VPOS="578" WIDTH="50" HEIGHT="24" WC="0.96" CONTENT="The"/>
						</TextLine>
						<TextLine ID="line_37" HPOS="851" VPOS="617" WIDTH="640" HEIGHT="30">
							<String ID="string_300" HPOS="851" VPOS="617" WIDTH="134" HEIGHT="30" WC="0.95" CONTENT="Congress"/><SP WIDTH="9" VPOS="617" HPOS="985"/>
							<String ID="string_301" HPOS="994" VPOS="618" WIDTH="94" HEIGHT="24" WC="0.17" CONTENT="should"/><SP WIDTH="10" VPOS="618" HPOS="1088"/>
							<String ID="string_302" HPOS="1098" VPOS="617" WIDTH="107" HEIGHT="29" WC="0.53" CONTENT="prowde"/><SP WIDTH="11" VPOS="617" HPOS="1205"/>
							<String ID="string_303" HPOS="1216" VPOS="618" WIDTH="35" HEIGHT="23" WC="0.62" CONTENT="tor"/><SP WIDTH="11" VPOS="618" HPOS="1251"/>
							<String ID="string_304" HPOS="1262" VPOS="618" WIDTH="229" HEIGHT="27" WC="0.91" CONTENT="superintendents"/>
						</TextLine>
						<TextLine ID="line_38" HPOS="850" VPOS="657" WIDTH="672" HEIGHT="29">
							<String ID="string_305" HPOS="850" VPOS="657" WIDTH="59" HEIGHT="24" WC="0.96" CONTENT="with"/><SP WIDTH="9" VPOS="657" HPOS="909"/>
							<String ID="string_306" HPOS="918" VPOS="658" WIDTH="136" HEIGHT="28" WC="0.96" CONTENT="adequate"/><SP WIDTH="9" VPOS="658" HPOS="1054"/>
							<String ID="string_307" HPOS="1063" VPOS="663" WIDTH="78" HEIGHT="22" WC="0.94" CONTENT="corps"/><SP WIDTH="9" VPOS="663" HPOS="1141"/>
							<String ID="string_308" HPOS="1150" VPOS="657" WIDTH="26" HEIGHT="25" WC="0.90" CONTENT="of"/><SP WIDTH="10" VPOS="657" HPOS="1176"/>
							<String ID="string_309" HPOS="1186" VPOS="657" WIDTH="49" HEIGHT="24" WC="0.80" CONTENT="first"/><SP WIDTH="11" VPOS="657" HPOS="1235"/>
							<String ID="string_310" HPOS="1246" VPOS="657" WIDTH="69" HEIGHT="25" WC="0.89" CONTENT="class"/><SP WIDTH="9" VPOS="657" HPOS="1315"/>
							<String ID="string_311" HPOS="1324" VPOS="659" WIDTH="94" HEIGHT="23" WC="0.6" CONTENT="chan"/><SP WIDTH="10" VPOS="659" HPOS="1418"/>
							<String ID="string_312" HPOS="1428" VPOS="661" WIDTH="94" HEIGHT="23" WC="0.77" CONTENT="scouts,"/>
						</TextLine>
						<TextLine ID="line_39" HPOS="851" VPOS="696" WIDTH="673" HEIGHT="31">
							<String ID="string_313" HPOS="851" VPOS="703" WIDTH="26" HEIGHT="19" WC="0.57" CONTENT="o"/><SP WIDTH="11" VPOS="703" HPOS="877"/>
							<String ID="string_314" HPOS="888" VPOS="703" WIDTH="109" HEIGHT="24" WC="0.37" CONTENT="rangers"/><SP WIDTH="14" VPOS="703" HPOS="997"/>
							<String ID="string_315" HPOS="1011" VPOS="697" WIDTH="57" HEIGHT="26" WC="0.81" CONTENT="and"/><SP WIDTH="12" VPOS="697" HPOS="1068"/>
							<String ID="string_316" HPOS="1080" VPOS="696" WIDTH="98" HEIGHT="28" WC="0.92" CONTENT="further,"/><SP WIDTH="12" VPOS="696" HPOS="1178"/>
							<String ID="string_317" HPOS="1190" VPOS="699" WIDTH="76" HEIGHT="26" WC="0.96" CONTENT="place"/><SP WIDTH="10" VPOS="699" HPOS="1266"/>
							<String ID="string_318" HPOS="1276" VPOS="698" WIDTH="43" HEIGHT="24" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="698" HPOS="1319"/>
							<String ID="string_319" HPOS="1329" VPOS="697" WIDTH="64" HEIGHT="25" WC="0.95" CONTENT="road"/><SP WIDTH="10" VPOS="697" HPOS="1393"/>
							<String ID="string_320" HPOS="1403" VPOS="701" WIDTH="121" HEIGHT="21" WC="0.85" CONTENT="construc"/>
						</TextLine>
						<TextLine ID="line_40" HPOS="851" VPOS="736" WIDTH="678" HEIGHT="32">
							<String ID="string_321" HPOS="851" VPOS="740" WIDTH="51" HEIGHT="22" WC="0.50" CONTENT="hon"/><SP WIDTH="10" VPOS="740" HPOS="902"/>
							<String ID="string_322" HPOS="912" VPOS="736" WIDTH="81" HEIGHT="25" WC="0.88" CONTENT="under"/><SP WIDTH="11" VPOS="736" HPOS="993"/>
							<String ID="string_323" HPOS="1004" VPOS="738" WIDTH="43" HEIGHT="23" WC="0.93" CONTENT="the"/><SP WIDTH="10" VPOS="738" HPOS="1047"/>
							<String ID="string_324" HPOS="1057" VPOS="737" WIDTH="214" HEIGHT="29" WC="0.23" CONTENT="supenntendant"/><SP WIDTH="10" VPOS="737" HPOS="1271"/>
							<String ID="string_325" HPOS="1281" VPOS="739" WIDTH="102" HEIGHT="23" WC="0.84" CONTENT="instead"/><SP WIDTH="9" VPOS="739" HPOS="1383"/>
							<String ID="string_326" HPOS="1392" VPOS="737" WIDTH="26" HEIGHT="25" WC="0.90" CONTENT="of"/><SP WIDTH="10" VPOS="737" HPOS="1418"/>
							<String ID="string_327" HPOS="1428" VPOS="737" WIDTH="101" HEIGHT="31" WC="0.92" CONTENT="leaving"/>
						</TextLine>
						<TextLine ID="line_41" HPOS="851" VPOS="778" WIDTH="634" HEIGHT="31">
							<String ID="string_328" HPOS="851" VPOS="780" WIDTH="14" HEIGHT="21" WC="0.32" CONTENT="it"/><SP WIDTH="9" VPOS="780" HPOS="865"/>
							<String ID="string_329" HPOS="874" VPOS="779" WIDTH="59" HEIGHT="22" WC="0.32" CONTENT="with"/><SP WIDTH="9" VPOS="779" HPOS="933"/>
							<String ID="string_330" HPOS="942" VPOS="778" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="10" VPOS="778" HPOS="985"/>
							<String ID="string_331" HPOS="995" VPOS="778" WIDTH="54" HEIGHT="24" WC="0.94" CONTENT="War"/><SP WIDTH="12" VPOS="778" HPOS="1049"/>
							<String ID="string_332" HPOS="1061" VPOS="778" WIDTH="166" HEIGHT="28" WC="0.94" CONTENT="Department"/><SP WIDTH="18" VPOS="778" HPOS="1227"/>
							<String ID="string_333" HPOS="1245" VPOS="778" WIDTH="69" HEIGHT="24" WC="0.95" CONTENT="Such"/><SP WIDTH="9" VPOS="778" HPOS="1314"/>
							<String ID="string_334" HPOS="1323" VPOS="783" WIDTH="15" HEIGHT="19" WC="0.93" CONTENT="a"/><SP WIDTH="8" VPOS="783" HPOS="1338"/>
							<String ID="string_335" HPOS="1346" VPOS="780" WIDTH="106" HEIGHT="29" WC="0.93" CONTENT="change"/><SP WIDTH="10" VPOS="780" HPOS="1452"/>
							<String ID="string_336" HPOS="1462" VPOS="783" WIDTH="23" HEIGHT="18" WC="0.68" CONTENT="in"/>
						</TextLine>
						<TextLine ID="line_42" HPOS="851" VPOS="817" WIDTH="676" HEIGHT="31">
							<String ID="string_337" HPOS="851" VPOS="819" WIDTH="60" HEIGHT="27" WC="0.94" CONTENT="park"/><SP WIDTH="11" VPOS="819" HPOS="911"/>
							<String ID="string_338" HPOS="922" VPOS="821" WIDTH="187" HEIGHT="27" WC="0.86" CONTENT="management"/><SP WIDTH="10" VPOS="821" HPOS="1109"/>
							<String ID="string_339" HPOS="1119" VPOS="817" WIDTH="87" HEIGHT="25" WC="0.89" CONTENT="would"/><SP WIDTH="9" VPOS="817" HPOS="1206"/>
							<String ID="string_340" HPOS="1215" VPOS="818" WIDTH="76" HEIGHT="24" WC="0.39" CONTENT="result"/><SP WIDTH="11" VPOS="818" HPOS="1291"/>
							<String ID="string_341" HPOS="1302" VPOS="823" WIDTH="23" HEIGHT="17" WC="0.39" CONTENT="in"/><SP WIDTH="8" VPOS="823" HPOS="1325"/>
							<String ID="string_342" HPOS="1333" VPOS="823" WIDTH="133" HEIGHT="23" WC="0.90" CONTENT="economy"/><SP WIDTH="9" VPOS="823" HPOS="1466"/>
							<String ID="string_343" HPOS="1475" VPOS="817" WIDTH="52" HEIGHT="25" WC="0.94" CONTENT="and"/>
						</TextLine>
						<TextLine ID="line_43" HPOS="851" VPOS="856" WIDTH="689" HEIGHT="26">
							<String ID="string_344" HPOS="851" VPOS="857" WIDTH="76" HEIGHT="24" WC="0.0" CONTENT="avesd"/><SP WIDTH="10" VPOS="857" HPOS="927"/>
							<String ID="string_345" HPOS="937" VPOS="858" WIDTH="43" HEIGHT="23" WC="0.96" CONTENT="the"/><SP WIDTH="9" VPOS="858" HPOS="980"/>
							<String ID="string_346" HPOS="989" VPOS="856" WIDTH="145" HEIGHT="25" WC="0.0" CONTENT="difficulties"/><SP WIDTH="9" VPOS="856" HPOS="1134"/>
							<String ID="string_347" HPOS="1143" VPOS="857" WIDTH="26" HEIGHT="24" WC="0.96" CONTENT="of"/><SP WIDTH="9" VPOS="857" HPOS="1169"/>
							<String ID="string_348" HPOS="1178" VPOS="858" WIDTH="201" HEIGHT="24" WC="0.58" CONTENT="administration"/><SP WIDTH="9" VPOS="858" HPOS="1379"/>
							<String ID="string_349" HPOS="1388" VPOS="858" WIDTH="82" HEIGHT="24" WC="0.92" CONTENT="which"/><SP WIDTH="9" VPOS="858" HPOS="1470"/>
							<String ID="string_350" HPOS="1479" VPOS="864" WIDTH="61" HEIGHT="18" WC="0.94" CONTENT="now"/>
						</TextLine>
						<TextLine ID="line_44" HPOS="850" VPOS="897" WIDTH="657" HEIGHT="30">
							<String ID="string_351" HPOS="850" VPOS="902" WIDTH="66" HEIGHT="19" WC="0.93" CONTENT="arise"/><SP WIDTH="8" VPOS="902" HPOS="916"/>
							<String ID="string_352" HPOS="924" VPOS="898" WIDTH="66" HEIGHT="22" WC="0.95" CONTENT="from"/><SP WIDTH="9" VPOS="898" HPOS="990"/>
							<String ID="string_353" HPOS="999" VPOS="898" WIDTH="93" HEIGHT="28" WC="0.89" CONTENT="having"/><SP WIDTH="10" VPOS="898" HPOS="1092"/>
							<String ID="string_354" HPOS="1102" VPOS="898" WIDTH="44" HEIGHT="24" WC="0.89" CONTENT="the"/><SP WIDTH="9" VPOS="898" HPOS="1146"/>
							<String ID="string_355" HPOS="1155" VPOS="897" WIDTH="184" HEIGHT="30" WC="0.7" CONTENT="responsility"/><SP WIDTH="9" VPOS="897" HPOS="1339"/>
							<String ID="string_356" HPOS="1348" VPOS="897" WIDTH="27" HEIGHT="23" WC="0.95" CONTENT="of"/><SP WIDTH="9" VPOS="897" HPOS="1375"/>
							<String ID="string_357" HPOS="1384" VPOS="903" WIDTH="61" HEIGHT="19" WC="0.96" CONTENT="care"/><SP WIDTH="10" VPOS="903" HPOS="1445"/>
							<String ID="string_358" HPOS="1455" VPOS="898" WIDTH="52" HEIGHT="24" WC="0.70" CONTENT="anc"/>
						</TextLine>
						<TextLine ID="line_45" HPOS="850" VPOS="936" WIDTH="523" HEIGHT="29">
							<String ID="string_359" HPOS="850" VPOS="940" WIDTH="147" HEIGHT="25" WC="0.63" CONTENT="profechon"/><SP WIDTH="8" VPOS="940" HPOS="997"/>
							<String ID="string_360" HPOS="1005" VPOS="937" WIDTH="106" HEIGHT="25" WC="0.51" CONTENT="divided"/><SP WIDTH="9" VPOS="937" HPOS="1111"/>
							<String ID="string_361" HPOS="1120" VPOS="937" WIDTH="124" HEIGHT="25" WC="0.77" CONTENT="batween"/><SP WIDTH="9" VPOS="937" HPOS="1244"/>
							<String ID="string_362" HPOS="1253" VPOS="936" WIDTH="120" HEIGHT="25" WC="0.96" CONTENT="different"/>
						</TextLine>
						<TextLine ID="line_46" HPOS="850" VPOS="977" WIDTH="182" HEIGHT="28">
							<String ID="string_363" HPOS="850" VPOS="977" WIDTH="182" HEIGHT="28" WC="0.49" CONTENT="depariments"/>
						</TextLine>
					</TextBlock>
				</ComposedBlock>
			</PrintSpace>
		</Page>
	</Layout>
</alto>
