format: 1
slug: weather-report
description: Gives a city's temperature in Fahrenheit, or says that it is not available.
inputs:
  city:
    type: string
steps:
  - name: weather
    kind: http
    url: <<var.WEATHER_URL>>
    query:
      city: <<input.city>>
    headers:
      X-API-Key: <<secret.WEATHER_KEY>>
    retry:
      attempts: 3
    timeoutMs: 10000
    onError: continue
  - name: convert
    kind: transform
    value:
      fahrenheit: <<step.weather.body.celsius | times(1.8) | plus(32)>>
      available: true
    onError: continue
    if:
      left: <<step.weather.body.celsius ?? null>>
      op: notEmpty
outputs:
  fahrenheit: <<step.convert.fahrenheit ?? null>>
  available: <<step.convert.available ?? false>>
