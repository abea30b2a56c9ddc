playground-address = Die Spielwiese von Labmate findest du unter { $url }
playground-database = Sie speichert ihre Spiele in { $file }. Drück Strg+C, um sie zu beenden.
playground-no-token = Um Labmate stattdessen in Discord zu starten, trag DISCORD_TOKEN=… in .env ein.
playground-port-forbidden = Du darfst Port { DIGITS($port) } nicht öffnen. Wähle mit --port einen anderen.
playground-no-free-port = Ab { DIGITS($port) } ist kein Port frei. Wähle mit --port einen niedrigeren.

playground-try-mastermind = Mastermind
playground-try-hangman = Galgenmännchen
playground-try-match = Suche in test.txt
playground-try-quadratic = Löse quadratics.csv
playground-try-leaderboard = Bestenliste
playground-try-help = Hilfe
