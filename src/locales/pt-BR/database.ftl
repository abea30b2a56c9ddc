database-url-unknown = DATABASE_URL deve ter a forma file:labmate.db ou postgresql://user:password@host/labmate. Na senha, escreva / como %2F.
database-unusable = O banco de dados em { $database } não pode ser usado: { $cause }
database-newer = O banco de dados em { $database } foi gravado por um Labmate mais novo (migração { $migration }) e não foi alterado; atualize o Labmate para usá-lo.
database-foreign = O banco de dados em { $database } é de outro programa (migração { $migration }) e não foi alterado. Dê ao Labmate um banco próprio ou, no PostgreSQL, um esquema: acrescente ?schema=labmate a DATABASE_URL.
database-file-denied = O banco de dados em { $database } não pode gravar jogadas, porque este usuário não pode escrever em { $file }. Passe-o para o usuário que roda o Labmate, por exemplo com chown.
database-table-denied = O banco de dados em { $database } não pode gravar jogadas, porque sua role não tem { AND($privileges) } na tabela { $table }. Torne essa role dona das tabelas do Labmate.

database-password-missing = O PostgreSQL pede uma senha, e não há nenhuma em DATABASE_URL, em PGPASSWORD nem no arquivo de senhas.
database-service-unknown = Não há serviço do PostgreSQL chamado { $service } em ~/.pg_service.conf nem em PGSERVICEFILE.
database-sslmode-unknown = O sslmode do PostgreSQL deve ser { OR($modes) }, não { $mode }.
database-no-tls = O servidor PostgreSQL não oferece criptografia, então sua senha e os jogos trafegariam às claras. Ative o TLS dele ou, em uma rede confiável, acrescente sslmode=disable a DATABASE_URL.
database-certificate = O certificado do servidor PostgreSQL não é válido: { $cause }. Acrescente sslrootcert=ARQUIVO a DATABASE_URL, com o certificado da autoridade que o assinou, ou sslmode=no-verify para aceitar qualquer um.
database-channel-binding = DATABASE_URL tem channel_binding=require, e o servidor PostgreSQL não fez o login desse modo. Ele precisa de TLS e de uma senha SCRAM-SHA-256; ou retire o parâmetro.
database-connection-limit = O connection_limit em DATABASE_URL deve ser um número inteiro, 1 ou mais.
database-schema-missing = Esta role do PostgreSQL não tem esquema que possa usar. Acrescente ?schema=labmate a DATABASE_URL, e o Labmate vai criá-lo.
database-schema-was-ignored = DATABASE_URL indica o esquema { $schema }, mas o Labmate 1.0.0 ignorava isso e guarda os jogos em { $earlier }. Para continuar com eles, tire schema={ $schema } de DATABASE_URL. Se forem de outro bot, atualize esse bot primeiro.

backup-done = { $database } foi copiado para { $file }.
backup-no-database = Não há banco de dados em { $database }. Confira DATABASE_URL.
backup-file-exists = { $file } já existe, e um backup não substitui nada. Escolha outro nome.
backup-unwritable = Não foi possível gravar a cópia { $file }: { $cause }. Confira se há espaço no disco.
backup-use-pg-dump = Nada foi copiado: o backup do PostgreSQL é feito com este comando, que pede a senha, se houver.

restore-done =
    { $games ->
        [0] { $games } jogos e todas as configurações foram restaurados em { $database }.
        [one] { $games } jogo e todas as configurações foram restaurados em { $database }.
       *[other] { $games } jogos e todas as configurações foram restaurados em { $database }.
    }
restore-not-empty = O banco de dados em { $database } não está vazio e ficou como estava. Aponte DATABASE_URL para um novo.
restore-pg-dump = { $file } foi criado pelo pg_dump; restaure-o com pg_restore.
restore-not-sqlite = { $file } não é um banco SQLite, como um backup deve ser.
restore-not-labmate = { $file } é um banco SQLite, mas não do Labmate.
restore-cut-short = Não é possível restaurar { $file }: está incompleto, com { $size } de { $whole } bytes. Copie-o de novo ou use outro backup.
restore-unreadable = Não é possível restaurar { $file }: { $cause }.
