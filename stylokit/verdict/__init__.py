"""The calibrated verdict on drift and abrupt change, on plain arrays."""
