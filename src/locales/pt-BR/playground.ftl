playground-address = O playground do Labmate está em { $url }
playground-database = Ele guarda os jogos em { $file }. Aperte Ctrl+C para parar.
playground-no-token = Para rodar o Labmate no Discord, ponha DISCORD_TOKEN=… em .env.
playground-port-forbidden = Você não tem permissão para usar a porta { DIGITS($port) }. Escolha outra com --port.
playground-no-free-port = Não há porta livre de { DIGITS($port) } para cima. Escolha uma menor com --port.

playground-try-mastermind = Mastermind
playground-try-hangman = Forca
playground-try-match = Buscar em test.txt
playground-try-quadratic = Resolver quadratics.csv
playground-try-leaderboard = Ranking
playground-try-help = Ajuda
