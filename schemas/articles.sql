CREATE TABLE articles (
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  source STRING COMMENT "The file that it was read from; archive!member inside an archive.",
  issue_id STRING COMMENT "The issue that it belongs to.",
  pages ARRAY<INT> COMMENT "The pages that it is printed on.",
  regions ARRAY<STRING> COMMENT "The ids of its blocks on those pages.",
  publication STRING COMMENT "The newspaper's title.",
  date DATE COMMENT "The day of publication.",
  year INT COMMENT "The year of publication, known also where the day is not.",
  language STRING COMMENT "ISO 639 code, from the metadata or else from --language.",
  kind STRING COMMENT "article, advertisement, page, unassigned and so on.",
  label STRING COMMENT "A class label that came with the input.",
  title STRING COMMENT "The headline.",
  text STRING COMMENT "The OCR text, normalised.",
  truth STRING COMMENT "The ground truth, normalised.",
  words INT COMMENT "Words in the OCR text.",
  engine_confidence DOUBLE COMMENT "The OCR engine's mean word confidence, 0 to 1.",
  status STRING COMMENT "ok, blank (no OCR text), empty_truth, or incomplete (a page is missing).",
  name STRING COMMENT "What a truth file is matched to besides the id.",
  digest STRING COMMENT "A hash of the article as read, which tells a duplicate from an id collision.",
  edition STRING COMMENT "The edition of its issue.",
  delivery STRING COMMENT "The directory or archive that holds its issue; if null, the one that holds source.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "One row per article, or per page where there is no article map.";
