"""What can be done with a profile: reading, renaming, merging, banning, exporting and erasing."""
