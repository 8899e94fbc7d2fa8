"""The modules that Spark itself starts, under the names that the profiles in conf/spark give."""
