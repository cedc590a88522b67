kind: page
title: Shop support
greeting: Hello! Ask me about an order, a return or a refund.
color: "#0f766e"
suggestions:
  - How long does delivery take?
  - How do I return something?
origins:
  - https://shop.example.com
identity: required
