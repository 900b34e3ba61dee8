from django.urls import path

from games.mine import deleting, devices, listing, reporting, statistics

urlpatterns = [
    path("mine/", listing.page, name="mine"),
    path("mine/devices/", devices.change, name="my-devices"),
    path("mine/statistics/", statistics.page, name="statistics"),
    path("mine/forget/", deleting.everything, name="forget"),
    path("mine/sheets/<slug:key>/delete/", deleting.typed_sheet, name="delete-sheet"),
    path("mine/<str:token>/", devices.bring, name="mine"),
    path("report/", reporting.page, name="report"),
    path("make/<slug:list_id>/delete/", deleting.own_list, name="delete-list"),
    path("m/<slug:match_id>/delete/", deleting.match, name="delete-match"),
]
