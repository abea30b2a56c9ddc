playground-address = Le bac à sable de Labmate est sur { $url }
playground-database = Il garde ses parties dans { $file }. Appuie sur Ctrl+C pour l’arrêter.
playground-no-token = Pour lancer plutôt Labmate dans Discord, mets DISCORD_TOKEN=… dans .env.
playground-port-forbidden = Tu n’as pas le droit d’écouter sur le port { DIGITS($port) }. Choisis-en un autre avec --port.
playground-no-free-port = Aucun port n’est libre à partir de { DIGITS($port) }. Choisis-en un plus bas avec --port.

playground-try-mastermind = Mastermind
playground-try-hangman = Pendu
playground-try-match = Analyser test.txt
playground-try-quadratic = Résoudre quadratics.csv
playground-try-leaderboard = Classement
playground-try-help = Aide
