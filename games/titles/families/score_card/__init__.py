"""A score card that the leader fills in, for sealed rounds that people may answer on paper."""
