// Replaces the worker that the form had in 0.1.0, which a browser would otherwise keep for ever.

const retired = /** @type {Tree} */ (self);
retired.oninstall = () => retired.skipWaiting();
retired.onactivate = () => retired.registration.unregister();
