challenge-shut-out = No estoy en este hilo privado, así que no puedo publicar aquí los resultados. Mencióname aquí en un mensaje para añadirme, o dame el permiso Gestionar hilos.
settings-daily-shut-out = No estoy en este hilo privado y no puedo publicar aquí, así que no cambió nada. Mencióname aquí en un mensaje para añadirme, o dame el permiso Gestionar hilos. Luego vuelve a intentarlo.
settings-refused = ⚠️ Publicaciones que Discord rechazó
settings-refused-post =
    { $channel }, { $when }: { $cause ->
        [hidden] No puedo verlo. Dame allí el permiso Ver canal. Si es un hilo privado, mencióname en él o dame el permiso Gestionar hilos.
        [forbidden] No puedo publicar allí. Dame los permisos Enviar mensajes (en un hilo, Enviar mensajes en hilos) e Insertar enlaces.
        [locked] El hilo está bloqueado. Desbloquéalo o usa otro canal.
        [gone] Se eliminó. Usa otro canal.
       *[other] Comprueba que AutoMod me deja publicar allí, o usa otro canal.
    }
upload-gzipped = { $name } era demasiado grande para Discord, así que va comprimido, como { $name }.gz. Descomprímelo para abrirlo.
upload-left-out = { $name } era demasiado grande para Discord, incluso comprimido, así que falta aquí. Prueba con partes más pequeñas, o pídeselo a quien administra este bot.
