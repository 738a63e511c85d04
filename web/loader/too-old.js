// Runs first, and in the syntax of 2010, so that any browser can be told that it is too old.
// The oldest that pass are listed in web/tools/site/minify.mjs.
(function () {
  if (
    window.WebAssembly &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    AbortSignal.timeout &&
    CSS.supports("height", "1dvh")
  ) {
    return;
  }
  document.documentElement.setAttribute("data-state", "error");
  document.documentElement.setAttribute("data-runtime", "micropython");
  document.addEventListener("DOMContentLoaded", function () {
    var problem = document.getElementById("problem");
    problem.textContent = problem.getAttribute("data-too-old");
    document.getElementById("notice").removeAttribute("hidden");
  });
})();
