config-unreadable = Não foi possível ler as configurações em .env: { $cause }
config-several =
    { $first }
    { $next }
config-not-whole = { $name } deve ser um número inteiro de { DIGITS($least) } a { DIGITS($most) }.
config-bad-token = DISCORD_TOKEN tem um espaço ou outro caractere que nenhum token tem.
config-bad-server = DISCORD_GUILD_ID deve ser o ID de um servidor, que tem de 17 a 20 dígitos.
config-bad-address = { $name } deve ser um endereço como { $example }.
config-bad-shards = SHARD_IDS deve listar shards, como em 0,1 ou 0-3.
config-shards-past-count = SHARD_IDS precisa de SHARD_COUNT, e cada shard listado deve ser menor que esse total.
config-bad-level = LOG_LEVEL deve ser { OR($levels) }.

bot-no-token = DISCORD_TOKEN não está definido. Crie um aplicativo em https://discord.com/developers/applications, copie o token da página Bot e ponha DISCORD_TOKEN=… em .env.
bot-token-refused = O Discord não aceita DISCORD_TOKEN. Copie um novo da página Bot do seu aplicativo em https://discord.com/developers/applications.
bot-refused = O Discord recusou o bot: { $cause }
bot-disconnected = O Discord fechou a conexão de vez ({ DIGITS($code) }, { $cause }). Confira SHARD_COUNT e SHARD_IDS.
bot-not-in-server = O bot não está no servidor indicado em DISCORD_GUILD_ID. Confira o ID ou convide-o antes: { $invite }
bot-running =
    O Labmate está rodando e guarda os jogos em { $database }
    Convide-o para um servidor: { $invite }
bot-user-install = Ou adicione-o a uma conta, para usar em qualquer lugar: { $link }
health-port-in-use = HEALTH_HOST e HEALTH_PORT indicam { $address }, onde não é possível atender: a porta está em uso.
health-cannot-serve = HEALTH_HOST e HEALTH_PORT indicam { $address }, onde não é possível atender: { $cause }.

terminal-cannot-write = Não foi possível gravar a saída: { $cause }
