// Tells the server how far from Greenwich this browser is, so that its dates are the visitor's own.
document.cookie = `zone=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;
