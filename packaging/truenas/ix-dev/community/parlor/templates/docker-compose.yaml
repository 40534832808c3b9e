{% set tpl = ix_lib.base.render.Render(values) %}
{% set user = values.consts.user %}

{% set parlor = tpl.add_container(values.consts.container_name, "image") %}
{% do parlor.set_user(user, user) %}
{% do parlor.healthcheck.set_custom_test(["CMD", "/parlor", "health"]) %}
{% do parlor.environment.add_env("PARLOR_LISTEN", ":%d" | format(values.network.web_port.port_number)) %}
{% do parlor.environment.add_env("PARLOR_ADMIN_PASSWORD", values.parlor.admin_password) %}
{% do parlor.add_port(values.network.web_port) %}
{% do parlor.add_storage("/data", values.storage.data) %}

{% set perms = tpl.deps.perms(values.consts.perms_container_name) %}
{% do perms.add_or_skip_action("data", values.storage.data, {"uid": user, "gid": user, "mode": "check"}) %}
{% if perms.has_actions() %}
  {% do perms.activate() %}
  {% do parlor.depends.add_dependency(values.consts.perms_container_name, "service_completed_successfully") %}
{% endif %}

{% do tpl.portals.add(values.network.web_port) %}
{{ tpl.render() | tojson }}
