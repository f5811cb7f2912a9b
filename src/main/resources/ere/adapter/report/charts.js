Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.color = "#1c2430";
for (const canvas of document.querySelectorAll("canvas[data-chart]")) {
  new Chart(canvas, JSON.parse(canvas.dataset.chart));
}
