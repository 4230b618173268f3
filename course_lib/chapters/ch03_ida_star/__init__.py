"""The exercises on IDA*."""
