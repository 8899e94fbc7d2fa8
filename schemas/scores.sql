CREATE TABLE scores (
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  publication STRING COMMENT "The newspaper's title.",
  year INT COMMENT "The year of publication, known also where the day is not.",
  language STRING COMMENT "ISO 639 code, from the metadata or else from --language.",
  kind STRING COMMENT "article, advertisement, page, unassigned and so on.",
  status STRING COMMENT "ok, blank (no OCR text), empty_truth, or incomplete (a page is missing).",
  words INT COMMENT "Words in the OCR text.",
  engine_confidence DOUBLE COMMENT "The OCR engine's mean word confidence, 0 to 1.",
  flags ARRAY<STRING> COMMENT "duplicate_id, reading_order, partial_truth, uncorrected_truth.",
  profile STRING COMMENT "How the texts were normalised.",
  dictionary_rate DOUBLE COMMENT "known_words / checked_words.",
  known_words INT COMMENT "Checked words that the lexicon holds.",
  checked_words INT COMMENT "Words of three letters or more.",
  similarity DOUBLE COMMENT "1 - edits / longer_length.",
  band INT COMMENT "1 where similarity is above 0.9, 2 above 0.8, 3 above 0.7, else 4.",
  cer DOUBLE COMMENT "Character error rate: char_errors / truth_chars.",
  wer DOUBLE COMMENT "Word error rate: word_errors / truth_words.",
  jaccard DOUBLE COMMENT "Jaccard similarity of the two sets of lower-cased words.",
  bag_error DOUBLE COMMENT "bag_difference / (words + truth_words); ignores order.",
  edits INT COMMENT "Levenshtein distance over lower-cased code points.",
  longer_length INT COMMENT "Code points in the longer text.",
  char_errors INT COMMENT "Levenshtein distance over grapheme clusters.",
  truth_chars INT COMMENT "Grapheme clusters in the truth.",
  word_errors INT COMMENT "Levenshtein distance over words.",
  truth_words INT COMMENT "Words in the truth.",
  bag_difference INT COMMENT "Summed difference of the two sides' word counts.",
  collection STRING COMMENT "The collection's name.",
  batch STRING COMMENT "The group of source files that this row is replaced with."
)
USING PARQUET
PARTITIONED BY (collection, batch)
COMMENT "One row per article. The columns from similarity on need truth, and are null without it.";
