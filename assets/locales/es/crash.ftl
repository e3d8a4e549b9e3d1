crash-reported =
    Lo sentimos, Mr. Mover tuvo un error. Hay un informe en
    { $path }
crash-unreported = Lo sentimos, Mr. Mover tuvo un error y no pudo escribir un informe: { $error }
