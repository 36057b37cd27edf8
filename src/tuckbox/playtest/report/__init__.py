"""The report on a game's playtests."""
