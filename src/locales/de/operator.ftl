config-unreadable = Die Einstellungen in .env lassen sich nicht lesen: { $cause }
config-several =
    { $first }
    { $next }
config-not-whole = { $name } muss eine ganze Zahl von { DIGITS($least) } bis { DIGITS($most) } sein.
config-bad-token = DISCORD_TOKEN enthält ein Leerzeichen oder ein anderes Zeichen, das in keinem Token vorkommt.
config-bad-server = DISCORD_GUILD_ID muss die ID eines Servers sein, also 17 bis 20 Ziffern.
config-bad-address = { $name } muss eine Adresse wie { $example } sein.
config-bad-shards = SHARD_IDS muss Shards aufzählen, etwa 0,1 oder 0-3.
config-shards-past-count = SHARD_IDS braucht SHARD_COUNT, und jeder Shard darin muss kleiner als diese Anzahl sein.
config-bad-level = LOG_LEVEL muss { OR($levels) } sein.

bot-no-token = DISCORD_TOKEN ist nicht gesetzt. Erstelle unter https://discord.com/developers/applications eine Anwendung, kopiere das Token von ihrer Seite „Bot“ und trag DISCORD_TOKEN=… in .env ein.
bot-token-refused = Discord akzeptiert DISCORD_TOKEN nicht. Kopiere ein neues von der Seite „Bot“ deiner Anwendung unter https://discord.com/developers/applications.
bot-refused = Discord hat den Bot abgewiesen: { $cause }
bot-disconnected = Discord hat die Verbindung endgültig geschlossen ({ DIGITS($code) }, { $cause }). Prüfe SHARD_COUNT und SHARD_IDS.
bot-not-in-server = Der Bot ist nicht auf dem Server, den DISCORD_GUILD_ID nennt. Prüfe die ID oder lade ihn zuerst ein: { $invite }
bot-running =
    Labmate läuft und speichert seine Spiele in { $database }
    Lade es auf einen Server ein: { $invite }
bot-user-install = Oder füge es einem Konto hinzu, um es überall zu nutzen: { $link }
health-port-in-use = HEALTH_HOST und HEALTH_PORT ergeben { $address }. Diese Adresse ist nicht nutzbar: Der Port ist belegt.
health-cannot-serve = HEALTH_HOST und HEALTH_PORT ergeben { $address }. Diese Adresse ist nicht nutzbar: { $cause }.

terminal-cannot-write = Die Ausgabe ließ sich nicht schreiben: { $cause }
