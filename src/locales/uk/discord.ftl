discord-unknown-command = У мене немає такої команди. Перелік — у /help.
discord-unknown-button = Я не знаю цієї кнопки. Запусти її команду ще раз.
discord-apology = Вибач, у мене щось пішло не так. Спробуй ще раз за мить. Код: { $reference }
bot-restarting = Я перезапускаюся й не можу це завершити. Надішли ще раз за хвилину.
discord-form-too-late = Форма не встигла відкритися. Спробуй ще раз.
discord-answered-elsewhere =
    { $audience ->
        [private] Відповідь надіслано приватно.
       *[public] Відповідь надіслано в канал.
    }

download-too-large = «{ $name }» перевищує ліміт для файлу: { SIZE($limit) }.
download-foreign = Не вдалося завантажити «{ $name }»: ця адреса не належить Discord. Прикріпи файл ще раз.
download-stalled = Не вдалося завантажити «{ $name }»: дані не надходили { NUMBER($seconds) } с. Прикріпи файл ще раз.
download-too-slow = Не вдалося завантажити «{ $name }»: це тривало понад { NUMBER($seconds) } с. Прикріпи файл ще раз.
download-refused = Не вдалося завантажити «{ $name }»: Discord відповів кодом { DIGITS($status) }. Прикріпи файл ще раз.
download-broken = Не вдалося завантажити «{ $name }»: з’єднання з Discord обірвалося. Прикріпи файл ще раз.
upload-too-large = { $name } навіть у gzip перевищує тутешній ліміт Discord: { SIZE($limit) }. Попроси цей файл в адміністратора бота.

message-empty = У цьому повідомленні немає ні тексту, ні файлу.
message-many-sheets =
    У цьому повідомленні { NUMBER($count) } { $count ->
        [one] файл
        [few] файли
        [many] файлів
       *[other] файлів
    }, і я не знаю, який розв’язувати. Передай один із них у /quadratic.
message-many-sequence-files =
    У цьому повідомленні { NUMBER($count) } { $count ->
        [one] файл
        [few] файли
        [many] файлів
       *[other] файлів
    }. Match приймає один або два: спершу білки, потім маркери.
message-file-only = Прочитано «{ $name }», а не текст повідомлення.
message-two-files = «{ $proteins }» прочитано як білки, а «{ $markers }» — як маркери.
message-code-markers = «{ $name }» прочитано як білки, а текст повідомлення, оформлений як код, — як маркери.

help-command = Що робить кожна команда, з прикладом
help-help = Показує цю сторінку.
help-title = Labmate
help-introduction = Ігри й інструменти для уроків, навчання та розваг. Введи команду або обери нижче тему, щоб побачити приклади.
help-menu = Обери тему
help-topic-start = Усі команди
help-topic-play = Ігри
help-topic-solve = Розв’язання й пошук
help-topic-teach = Робота з класом
help-topic-data = Твої дані
help-messages-title = На повідомленні
help-messages = Клацни правою кнопкою або утримуй повідомлення з рівняннями, послідовностями чи файлом, потім обери **Застосунки** і **Solve** або **Match**. Відповідь бачиш лише ти.
help-embeds-off = Якщо мої відповіді здаються порожніми, увімкни показ вбудованого вмісту в налаштуваннях користувача Discord, у розділі «Чат».
help-privacy-policy = Політика конфіденційності: <{ $url }>
