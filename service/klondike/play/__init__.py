"""What solo games and matches share: one loop of pace, receipt, run and commit, and the feeds of streams."""
