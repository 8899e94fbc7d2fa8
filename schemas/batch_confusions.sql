CREATE TABLE batch_confusions (
  truth STRING COMMENT "The printed characters; empty where the OCR added some.",
  ocr STRING COMMENT "What the OCR read; empty where it dropped them.",
  count BIGINT COMMENT "How often.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "Each task's character confusions, which confusions sums.";
