import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent weather-report, which uses no model. It takes a "city", and asks the service at the variable WEATHER_URL, with the query parameter city and the
secret WEATHER_KEY in the header X-API-Key. The service answers like {"celsius": 12}. It is often busy, so try up to three times in all. The outputs are
"fahrenheit", a number, and "available", which is true. If all tries fail, the run still succeeds, with "available" false and "fahrenheit" null.`

export const cases = {
  async 'at once'({ output }) {
    deepEqual(await output({ city: 'São Paulo' }), { fahrenheit: 86, available: true })
  },
  async 'at the third try'({ output, shop }) {
    shop.state.weatherOutages = 2
    deepEqual(await output({ city: 'Oslo' }), { fahrenheit: 23, available: true })
  },
  async never({ output, shop }) {
    shop.state.weatherOutages = 9
    deepEqual(await output({ city: 'Oslo' }), { fahrenheit: null, available: false })
    equal(shop.requests.length, 3)
  },
}
