CREATE TABLE batches (
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with.",
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  input STRING COMMENT "The directory that its files were found under.",
  settings STRING COMMENT "The reading and scoring settings that it was made with, as JSON.",
  fingerprint STRING COMMENT "A hash of every input but the files; null forces a rebuild.",
  parts ARRAY<STRING> COMMENT "Its Parquet files, relative to the warehouse.",
  files_read BIGINT COMMENT "Files and archive members that were read.",
  files_rejected BIGINT COMMENT "Those that could not be used.",
  files_not_text BIGINT COMMENT "Those that hold no OCR: images, manifests, READMEs.",
  archives BIGINT COMMENT "Intact archives, whose members are counted as files.",
  records_rejected BIGINT COMMENT "Unusable rows in files that were read.",
  copies BIGINT COMMENT "Articles left out because the collection holds them already.",
  articles BIGINT COMMENT "Articles stored.",
  articles_with_truth BIGINT COMMENT "Those that have truth.",
  words BIGINT COMMENT "Words in the OCR text of the articles.",
  superseded BIGINT COMMENT "Articles left out because another delivery of their issue replaced them."
)
USING DELTA
COMMENT "One row per batch. A Parquet file counts as part of the warehouse only once it is listed here.";
