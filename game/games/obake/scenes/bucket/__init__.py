"""The bucket on the big screen and on a phone."""
