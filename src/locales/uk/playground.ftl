playground-address = Пісочниця Labmate працює за адресою { $url }
playground-database = Вона зберігає ігри в { $file }. Натисни Ctrl+C, щоб зупинити.
playground-no-token = Щоб натомість запустити Labmate у Discord, запиши DISCORD_TOKEN=… у .env.
playground-port-forbidden = Тобі не дозволено слухати порт { DIGITS($port) }. Обери інший через --port.
playground-no-free-port = Немає вільних портів, починаючи з { DIGITS($port) }. Обери менший через --port.

playground-try-mastermind = Mastermind
playground-try-hangman = Шибениця
playground-try-match = Пошук у test.txt
playground-try-quadratic = Розв’язати quadratics.csv
playground-try-leaderboard = Рейтинг
playground-try-help = Довідка
