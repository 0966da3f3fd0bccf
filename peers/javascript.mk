SUMMARY = the JavaScript port on Node's V8
LANGUAGE = javascript
STEADY_MS = 100
