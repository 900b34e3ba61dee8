<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>{{ origin }}/</loc></url>
  <url><loc>{{ origin }}{% url "packs" %}</loc></url>
  <url><loc>{{ origin }}{% url 'all-games' %}</loc></url>
  <url><loc>{{ origin }}{% url 'daily' %}</loc></url>
  <url><loc>{{ origin }}{% url 'booklets' %}</loc></url>
  <url><loc>{{ origin }}{% url 'themes' %}</loc></url>
  {% if site_settings.visitors_lists %}<url><loc>{{ origin }}{% url 'make' %}</loc></url>{% endif %}
  {% for theme in themes %}<url><loc>{{ origin }}{{ theme.get_absolute_url }}</loc></url>{% endfor %}
  {% for game in games %}
  <url>
    <loc>{{ origin }}{{ game.get_absolute_url }}</loc>
    <lastmod>{{ game.updated|date:"Y-m-d" }}</lastmod>
  </url>
  {% endfor %}
</urlset>
