"""A nightly audit on a cluster, for Airflow 3. It is tried again after a crash, and not after a failed gate."""

import subprocess
from datetime import datetime, timedelta

from airflow.exceptions import AirflowFailException
from airflow.sdk import dag, task

DIST = "/opt/ocraudit/dist"
COMMAND = [
    *("spark-submit", "--master", "spark://spark.example.org:7077"),
    *("--properties-file", "conf/spark/standalone.conf", "jobs/audit.py", "s3://library/deliveries"),
    *("--warehouse", "s3://library/warehouse", "--max-rejects", "1%", "--min-similarity", "0.8", "--json"),
]


@dag(schedule="0 2 * * *", start_date=datetime(2027, 1, 1), catchup=False, max_active_runs=1)
def ocr_audit():
    # The delay outlasts the lease of a writer that died on another host.
    @task(retries=2, retry_delay=timedelta(minutes=5))
    def audit() -> str:
        done = subprocess.run(COMMAND, cwd=DIST, stdout=subprocess.PIPE, text=True)
        if done.returncode in (2, 3):
            raise AirflowFailException(done.stdout)
        done.check_returncode()
        # spark-submit merges the job's standard error into its output.
        return next(line for line in done.stdout.splitlines() if line.startswith("{"))

    audit()


ocr_audit()
