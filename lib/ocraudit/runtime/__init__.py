"""The Spark session, the job context, task helpers and the progress display."""
