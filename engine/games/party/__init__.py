"""Party Ball, in which each person at the table is a ballplayer."""
