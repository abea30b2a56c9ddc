discord-unknown-command = Ese no es uno de mis comandos. Puedes verlos con /help.
discord-unknown-button = No conozco ese botón. Vuelve a usar su comando.
discord-apology = Lo siento, algo falló de mi lado. Vuelve a intentarlo en un momento. Referencia: { $reference }
bot-restarting = Me estoy reiniciando y no pude terminar eso. Vuelve a enviarlo en un minuto.
discord-form-too-late = Pasó demasiado tiempo para abrir un formulario. Vuelve a intentarlo.
discord-answered-elsewhere =
    { $audience ->
        [private] Respondí en privado.
       *[public] Respondí en el canal.
    }

download-too-large = “{ $name }” supera el límite de { SIZE($limit) } por archivo.
download-foreign = No se pudo descargar “{ $name }”: su dirección no es de Discord. Vuelve a adjuntarlo.
download-stalled = No se pudo descargar “{ $name }”: no llegó nada durante { NUMBER($seconds) } segundos. Vuelve a adjuntarlo.
download-too-slow = No se pudo descargar “{ $name }”: tardó más de { NUMBER($seconds) } segundos. Vuelve a adjuntarlo.
download-refused = No se pudo descargar “{ $name }”: Discord respondió con el estado { DIGITS($status) }. Vuelve a adjuntarlo.
download-broken = No se pudo descargar “{ $name }”: se cortó la conexión con Discord. Vuelve a adjuntarlo.
upload-too-large = { $name } supera el límite de { SIZE($limit) } que Discord tiene aquí, incluso con gzip. Pídeselo a quien administra este bot.

message-empty = Ese mensaje no tiene texto ni archivos que leer.
message-many-sheets = Ese mensaje tiene { NUMBER($count) } archivos y no sé cuál resolver. Envía uno con /quadratic.
message-many-sequence-files = Ese mensaje tiene { NUMBER($count) } archivos. Match admite uno, o dos: primero las proteínas y luego los marcadores.
message-file-only = Leí “{ $name }”, y no el texto del mensaje.
message-two-files = Leí “{ $proteins }” como las proteínas y “{ $markers }” como los marcadores.
message-code-markers = Leí “{ $name }” como las proteínas y el texto del mensaje con formato de código como los marcadores.

help-command = Qué hace cada comando, con un ejemplo
help-help = Muestra esta página.
help-title = Labmate
help-introduction = Juegos y herramientas para la clase, para estudiar y para divertirse. Escribe un comando o elige abajo un tema para ver ejemplos.
help-menu = Elige un tema
help-topic-start = Todos los comandos
help-topic-play = Jugar
help-topic-solve = Resolver y buscar
help-topic-teach = Dar una clase
help-topic-data = Tus datos
help-messages-title = En un mensaje
help-messages = Haz clic derecho o mantén presionado un mensaje con ecuaciones, secuencias o un archivo, y elige **Aplicaciones** y luego **Solve** o **Match**. Solo tú ves la respuesta.
help-embeds-off = Si mis respuestas se ven vacías, activa la opción de mostrar contenido incrustado (embeds) en los Ajustes de usuario de Discord, en Chat.
help-privacy-policy = Política de privacidad: <{ $url }>
