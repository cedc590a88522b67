# What "skein check" assumes. A server has its own models, secrets and variables.
models:
  fast: { provider: openai, model: gpt-5-mini, apiKeyEnv: OPENAI_API_KEY }
knowledge: [handbook]
secrets:
  SHOP_KEY: SHOP_KEY
variables:
  ALERTS_TO: oncall@example.com
  BOOKKEEPER: books@example.com
  BRIEFING_CHANNEL: "#news"
  BRIEFING_TO: team@example.com
  FEED_URL: https://news.example.com/feed.xml
  REFUND_APPROVER: manager@example.com
  SHOP_URL: https://shop.example.com/api
