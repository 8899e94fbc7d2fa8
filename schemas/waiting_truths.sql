CREATE TABLE waiting_truths (
  collection STRING COMMENT "The collection's name.",
  article_id STRING COMMENT "The id that the article had.",
  source STRING COMMENT "The file's path or URI; archive!member inside an archive.",
  digest STRING COMMENT "As in articles.",
  truth_source STRING COMMENT "The file that the truth was read from.",
  truth STRING COMMENT "The truth as given, before normalising."
)
USING DELTA
COMMENT "Truth whose article has left the tables, kept in case it comes back. --prune empties it.";
