config-unreadable = Не вдається прочитати налаштування в .env: { $cause }
config-several =
    { $first }
    { $next }
config-not-whole = { $name } має бути цілим числом від { DIGITS($least) } до { DIGITS($most) }.
config-bad-token = DISCORD_TOKEN містить пробіл або інший символ, якого в токенах не буває.
config-bad-server = DISCORD_GUILD_ID має бути ідентифікатором сервера: від 17 до 20 цифр.
config-bad-address = { $name } має бути адресою на зразок { $example }.
config-bad-shards = SHARD_IDS має перелічувати шарди, як-от 0,1 або 0-3.
config-shards-past-count = Для SHARD_IDS потрібен SHARD_COUNT, і номер кожного шарда має бути меншим за це число.
config-bad-level = LOG_LEVEL має бути { OR($levels) }.

bot-no-token = DISCORD_TOKEN не задано. Створи застосунок на https://discord.com/developers/applications, скопіюй токен з його сторінки Bot і запиши DISCORD_TOKEN=… у .env.
bot-token-refused = Discord не приймає DISCORD_TOKEN. Скопіюй новий зі сторінки Bot свого застосунку на https://discord.com/developers/applications.
bot-refused = Discord відмовив боту: { $cause }
bot-disconnected = Discord остаточно закрив з’єднання ({ DIGITS($code) }, { $cause }). Перевір SHARD_COUNT і SHARD_IDS.
bot-not-in-server = Бота немає на сервері, вказаному в DISCORD_GUILD_ID. Перевір ідентифікатор або спершу запроси бота: { $invite }
bot-running =
    Labmate працює і зберігає ігри в { $database }
    Запроси його на сервер: { $invite }
bot-user-install = Або додай його до облікового запису, щоб користуватися будь-де: { $link }
health-port-in-use = HEALTH_HOST і HEALTH_PORT задають адресу { $address }, яку не вдається відкрити: порт зайнятий.
health-cannot-serve = HEALTH_HOST і HEALTH_PORT задають адресу { $address }, яку не вдається відкрити: { $cause }.

terminal-cannot-write = Не вдалося записати вивід: { $cause }
