"""What every party game shares: a leader, stages, sealed entries, a clock and scores.

`sealed` builds questions that are marked on it, and `parlour` things that people make.
"""
