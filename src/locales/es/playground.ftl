playground-address = La zona de pruebas de Labmate está en { $url }
playground-database = Guarda sus partidas en { $file }. Presiona Ctrl+C para detenerla.
playground-no-token = Para ejecutar Labmate en Discord, pon DISCORD_TOKEN=… en .env.
playground-port-forbidden = No tienes permiso para escuchar en el puerto { DIGITS($port) }. Elige otro con --port.
playground-no-free-port = No hay puertos libres a partir del { DIGITS($port) }. Elige uno más bajo con --port.

playground-try-mastermind = Mastermind
playground-try-hangman = Ahorcado
playground-try-match = Buscar en test.txt
playground-try-quadratic = Resolver quadratics.csv
playground-try-leaderboard = Clasificación
playground-try-help = Ayuda
