job-queue-full = Ahora hay demasiado trabajo en espera. Vuelve a intentarlo en un minuto.
job-one-at-a-time = Tu último trabajo sigue en curso, y el límite es uno a la vez. Espera su respuesta.
job-waiting =
    { $ahead ->
        [one] En espera: hay { $ahead } trabajo antes del tuyo.
       *[other] En espera: hay { $ahead } trabajos antes del tuyo.
    }
job-out-of-time = Este trabajo llegó al límite de { NUMBER($seconds) } segundos y se detuvo. Prueba con menos datos cada vez.
job-out-of-memory = Este trabajo llegó al límite de { SIZE($bytes) } de memoria y se detuvo. Prueba con menos datos cada vez.
job-too-many = Tus solicitudes anteriores siguen en curso. Espera sus respuestas y vuelve a intentarlo.
