CREATE TABLE annotations (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  engine STRING COMMENT "spacy or spark-nlp.",
  model STRING COMMENT "The model's name and version.",
  model_id STRING COMMENT "A hash of the engine, its version and the model's files.",
  text_hash STRING COMMENT "SHA-256, in hex, of articles.text or articles.truth.",
  starts ARRAY<INT> COMMENT "Where each token starts, in code points.",
  ends ARRAY<INT> COMMENT "Where it ends, exclusive.",
  sentences ARRAY<INT> COMMENT "The number of its sentence, from 0.",
  lemmas ARRAY<STRING> COMMENT "Its lemma.",
  tags ARRAY<STRING> COMMENT "Its part of speech.",
  entities ARRAY<STRING> COMMENT "Its IOB2 tag, such as B-PERSON, I-PERSON or O.",
  heads ARRAY<INT> COMMENT "The index of its head among the tokens, from 0; -1 for a root.",
  relations ARRAY<STRING> COMMENT "Its relation to that head.",
  complete BOOLEAN COMMENT "False if the model skipped part of the text."
)
USING DELTA
COMMENT "One row per model and distinct text. Arrays have an item per token; a layer that the model lacks is null.";
