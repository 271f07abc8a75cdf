// A classic script that runs first in a host page and notes all that goes wrong there.
window.hostProblems = [];
addEventListener('error', (event) => window.hostProblems.push(`error: ${event.message}`));
addEventListener('unhandledrejection', (event) => window.hostProblems.push(`rejection: ${event.reason}`));
addEventListener('securitypolicyviolation', (event) =>
  window.hostProblems.push(`violation: ${event.effectiveDirective} ${event.blockedURI}`),
);
