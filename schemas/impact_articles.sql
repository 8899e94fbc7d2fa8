CREATE TABLE impact_articles (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  engine STRING COMMENT "spacy or spark-nlp.",
  model STRING COMMENT "The model's name and version.",
  model_id STRING COMMENT "A hash of the engine, its version and the model's files.",
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  band INT COMMENT "As in scores.",
  similarity DOUBLE COMMENT "As in scores.",
  complete BOOLEAN COMMENT "False if the model skipped part of either side.",
  aligned_tokens DOUBLE COMMENT "The share of the truth's tokens that are aligned.",
  sentences DOUBLE COMMENT "Sentences split as in the truth, of those with an aligned token.",
  sentences_all DOUBLE COMMENT "The same, of all the truth's sentences.",
  entity_accuracy DOUBLE COMMENT "Aligned tokens with the truth's entity type and IOB tag.",
  entity_accuracy_all DOUBLE COMMENT "The same, of all the truth's tokens.",
  entity_f1 DOUBLE COMMENT "F1 of those tags, for all types, on aligned tokens.",
  entity_f1_all DOUBLE COMMENT "The same, on all tokens of both sides.",
  entity_survival DOUBLE COMMENT "The truth's entities found with the same type and string.",
  uas DOUBLE COMMENT "Aligned tokens with the truth's head.",
  uas_all DOUBLE COMMENT "The same, of all the truth's tokens.",
  las DOUBLE COMMENT "Aligned tokens with the truth's head and relation.",
  las_all DOUBLE COMMENT "The same, of all the truth's tokens."
)
USING DELTA
COMMENT "One row per article that impact linguistic measured. A measure with nothing to count is null.";
