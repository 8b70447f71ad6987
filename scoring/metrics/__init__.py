"""One module for each metric, which names its class `METRIC`."""
