<?xml version='1.0' encoding='UTF-8'?>
<mets xmlns="http://www.loc.gov/METS/" xmlns:mods="http://www.loc.gov/mods/v3" xmlns:xlink="http://www.w3.org/1999/xlink" TYPE="Newspaper">
  <dmdSec ID="MODSMD_PRINT">
    <mdWrap MDTYPE="MODS">
      <xmlData>
        <mods:mods>
          <mods:titleInfo>
            <mods:title>Synthetic Herald</mods:title>
          </mods:titleInfo>
          <mods:originInfo>
            <mods:dateIssued encoding="iso8601">1953-01-07</mods:dateIssued>
          </mods:originInfo>
          <mods:language>
            <mods:languageTerm type="code" authority="rfc3066">en</mods:languageTerm>
          </mods:language>
        </mods:mods>
      </xmlData>
    </mdWrap>
  </dmdSec>
  <fileSec>
    <fileGrp ID="ALTOGRP" USE="Text">
      <file ID="ALTO1" MIMETYPE="text/xml">
        <FLocat LOCTYPE="URL" xlink:href="file://./text/page-1.xml"/>
      </file>
      <file ID="ALTO2" MIMETYPE="text/xml">
        <FLocat LOCTYPE="URL" xlink:href="file://./text/page-2.xml"/>
      </file>
    </fileGrp>
  </fileSec>
  <structMap TYPE="PHYSICAL">
    <div TYPE="Newspaper">
      <div ID="PAGE1" TYPE="PAGE" ORDER="1">
        <fptr FILEID="ALTO1"/>
      </div>
      <div ID="PAGE2" TYPE="PAGE" ORDER="2">
        <fptr FILEID="ALTO2"/>
      </div>
    </div>
  </structMap>
  <structMap TYPE="LOGICAL">
    <div TYPE="Newspaper">
      <div TYPE="ISSUE" DMDID="MODSMD_PRINT">
        <div TYPE="CONTENT">
          <div ID="ARTICLE1" TYPE="ARTICLE">
            <div TYPE="BODY">
              <div TYPE="TEXT">
                <fptr>
                  <area BETYPE="IDREF" FILEID="ALTO1" BEGIN="block_0"/>
                </fptr>
              </div>
            </div>
          </div>
          <div ID="ARTICLE2" TYPE="ARTICLE">
            <div TYPE="BODY">
              <div TYPE="TEXT">
                <fptr>
                  <area BETYPE="IDREF" FILEID="ALTO1" BEGIN="block_1"/>
                </fptr>
              </div>
            </div>
          </div>
          <div ID="ARTICLE3" TYPE="ARTICLE">
            <div TYPE="BODY">
              <div TYPE="TEXT">
                <fptr>
                  <area BETYPE="IDREF" FILEID="ALTO2" BEGIN="block_0"/>
                </fptr>
              </div>
            </div>
          </div>
          <div ID="ARTICLE4" TYPE="ARTICLE">
            <div TYPE="BODY">
              <div TYPE="TEXT">
                <fptr>
                  <area BETYPE="IDREF" FILEID="ALTO2" BEGIN="block_1"/>
                </fptr>
              </div>
            </div>
          </div>
        </div>
      </div>
    </div>
  </structMap>
</mets>
