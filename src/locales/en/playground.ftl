playground-address = Labmate's playground is at { $url }
playground-database = It keeps its games in { $file }. Press Ctrl+C to stop it.
playground-no-token = To run Labmate in Discord instead, put DISCORD_TOKEN=… in .env.
playground-port-forbidden = You are not allowed to listen on port { DIGITS($port) }. Choose another with --port.
playground-no-free-port = No port from { DIGITS($port) } up is free. Choose a lower one with --port.

## The buttons above the message box.

playground-try-mastermind = Mastermind
playground-try-hangman = Hangman
playground-try-match = Match test.txt
playground-try-quadratic = Solve quadratics.csv
playground-try-leaderboard = Leaderboard
playground-try-help = Help
